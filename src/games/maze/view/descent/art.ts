// Descent's pixel art, and each sector's colours.
import sprites from '../../../../../assets/maze/descent.json';
import { blend } from '../../../../platform/graphics/colour.ts';
import type { FloorLook } from '../../../../platform/graphics/floor.ts';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import type { Prize, Sector } from '../../rules/descent/schema.ts';

/** An icon for each upgrade and prize, and four floor tiles for each theme. */
export const DESCENT_SHEET: Sheet = sprites;

export const THEME_COLOURS: Record<Sector['theme'], string> = {
  foundry: '#ff7a1f',
  frost: '#4fb8ff',
  reactor: '#b45cff',
};

export const PRIZE_NAMES: Record<Prize, string> = {
  none: 'No prize',
  life: 'A life',
  double: 'Double points',
};

/** The part of the palette that a sector sets. */
export function sectorPalette(theme: Sector['theme']): { floor: FloorLook; wall: string } {
  const wall = THEME_COLOURS[theme];
  const [even, odd, seam] = [0.05, 0.07, 0.17].map((share) => blend('#04030c', wall, share));
  return { floor: { tiles: [even, odd], seam }, wall };
}
