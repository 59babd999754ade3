// Treasure Finder's pixel art and colours.
import sprites from '../../../../../assets/treasure/sprites.json';
import { recoloured, type Sheet } from '../../../../platform/graphics/sheet.ts';
import { settings } from '../../../../platform/settings.ts';
import type { PlayerState } from '../../rules/state.ts';

export const SHEET: Sheet = sprites;

/** A pixel of the art, in squares. */
export const PIXEL = 1 / 24;

/** The art's colours in high contrast: grey stones with white rims, on black. */
// prettier-ignore
export const CONTRAST_COLOURS: Sheet['palette'] = {
  a: '#ffffff', b: '#4a4a4a', f: '#ffffff', h: '#000000', i: '#a0a0a0', j: '#000000', l: '#000000',
  m: '#ffe45c', q: '#6b5200', t: '#ffe45c', u: '#000000', x: '#ffe45c', Y: '#ffffff',
  d: '#b8b8b8', G: '#ffffff', r: '#ff9a00', R: '#000000', V: '#ffffff', v: '#ffffff',
  p: '#ffb000', P: '#ffffff',
};

export interface Palette {
  sheet: Sheet;
  rim: string;
  players: readonly string[];
  /** The colour of a clue, by its number of mines; the last is for any more. */
  counts: readonly string[];
}

const NEON: Palette = {
  sheet: SHEET,
  rim: '#ffb43c',
  players: ['#38e8ff', '#ff6ec7'],
  counts: ['#5cff8f', '#ffe45c', '#ff9a4c', '#ff5c6e'],
};

const HIGH_CONTRAST: Palette = {
  sheet: recoloured(SHEET, CONTRAST_COLOURS),
  rim: '#ffffff',
  players: ['#38e8ff', '#ffb000'],
  counts: ['#ffffff'],
};

/** The colours under the player's settings. */
export function palette(): Palette {
  return settings.value.highContrast ? HIGH_CONTRAST : NEON;
}

/** The dead are ghosts, and the bot is a robot. The index counts from 0. */
export function spriteOf(player: PlayerState, index: number): string {
  if (!player.alive) return 'ghost';
  if (index === 0) return 'scout';
  return player.name === 'Computer' ? 'robot' : 'ranger';
}
