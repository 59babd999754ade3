// The duel's pixel art. A figure has a blank face, on which any of the five moods is drawn.
import sprites from '../../../../../assets/duel/sprites.json';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import type { DuelLevel } from '../../rules/schema.ts';

export const SHEET: Sheet = sprites;

export type Mood = 'calm' | 'attacking' | 'hurt' | 'winning' | 'beaten';

/** The colour of each boss's banners. */
export const BANNER_COLOURS: Record<DuelLevel['boss']['face'], string> = {
  sentry: '#ff6a5e',
  golem: '#9ad45e',
  crab: '#4fd0e8',
  mummy: '#ffd84f',
  robot: '#ffa04d',
  cat: '#c58cff',
  ogre: '#c98f56',
  jester: '#ff8fd0',
  ghost: '#bfeaff',
  witch: '#4fe0c0',
  skull: '#6a9cff',
  dragon: '#ff4560',
};
