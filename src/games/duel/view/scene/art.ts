// The duel's pixel art. A figure has a blank face, on which any of the five moods is drawn.
import sprites from '../../../../../assets/duel/sprites.json';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import type { DuelLevel } from '../../rules/schema.ts';

export const SHEET: Sheet = sprites;

/** The art's colours in high contrast: reds turn orange and greens sky blue, so that no two clash. */
export const CONTRAST_COLOURS: Sheet['palette'] = {
  a: '#000000',
  i: '#ffd9a8',
  j: '#d97400',
  k: '#ffab5c',
  w: '#4f9fe8',
  y: '#e0f2ff',
  z: '#8fd0ff',
  B: '#9a9a9a',
  J: '#8c8c8c',
  K: '#5c5c5c',
  L: '#747474',
  P: '#8f6fd8',
  V: '#7f8fc0',
};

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
