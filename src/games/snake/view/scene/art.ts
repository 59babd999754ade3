// Snake's pixel art and colours.
import sprites from '../../../../../assets/snake/sprites.json';
import type { FloorLook } from '../../../../platform/graphics/floor.ts';
import { recoloured, type Sheet } from '../../../../platform/graphics/sheet.ts';
import { settings } from '../../../../platform/settings.ts';

export const SHEET: Sheet = sprites;

/** A pixel of the art, in squares. */
export const PIXEL = 1 / 12;

/** The art's colours in high contrast: a blue snake, an orange one, and white apples. */
// prettier-ignore
export const CONTRAST_COLOURS: Sheet['palette'] = {
  a: '#00284a', b: '#2aa8ff', c: '#8fd8ff', d: '#ffffff',
  e: '#4a2400', f: '#ff9a00', g: '#ffc860', h: '#ffffff',
  r: '#ffffff', R: '#b8b8b8', p: '#000000', v: '#707070', V: '#a0a0a0', u: '#000000',
};

export interface Palette {
  sheet: Sheet;
  floor: FloorLook;
  wall: string;
  apple: string;
  /** Each player's colour, and the one that its body fades to at the tail. */
  snakes: readonly { colour: string; fade: string }[];
}

const NEON: Palette = {
  sheet: SHEET,
  floor: { tiles: ['#060616', '#0a0a22'], seam: '#0d0f2c' },
  wall: '#7a6bff',
  apple: '#ff3355',
  snakes: [
    { colour: '#5cff8f', fade: '#2f9bff' },
    { colour: '#ff86d2', fade: '#ff9a3c' },
  ],
};

const HIGH_CONTRAST: Palette = {
  sheet: recoloured(SHEET, CONTRAST_COLOURS),
  floor: { tiles: ['#000000', '#000000'], seam: '#383838' },
  wall: '#ffffff',
  apple: '#ffffff',
  snakes: [
    { colour: '#8fd8ff', fade: '#2aa8ff' },
    { colour: '#ffc860', fade: '#ff9a00' },
  ],
};

/** The colours under the player's settings. */
export function palette(): Palette {
  return settings.value.highContrast ? HIGH_CONTRAST : NEON;
}
