// Star Run's sprite sheet, and the colours that go with it.
import sprites from '../../../../../assets/shooter/sprites.json';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import type { PowerUp } from '../../rules/tuning.ts';

export const SHEET: Sheet = sprites;

/** The field units that one pixel of the art takes; the boss's are larger. */
export const PIXEL = 4;
export const BOSS_PIXEL = 6;

export const POWER_COLOURS: Readonly<Record<PowerUp, string>> = {
  triple: '#ff9a3c',
  chaser: '#3fe0c5',
  laser: '#b48cff',
  bomb: '#ffe45e',
  life: '#6dff8f',
  barrier: '#5cb4ff',
};
