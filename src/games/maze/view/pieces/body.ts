// The main sprite of a piece, and its colour.
import { LEFT } from '../../../../grid/direction.ts';
import { blend, channelsOf } from '../../../../platform/graphics/colour.ts';
import { angleOf } from '../../../../platform/graphics/squares.ts';
import { settings } from '../../../../platform/settings.ts';
import { SHEET, type Palette } from '../scene/art.ts';
import type { Appearance } from './appearance.ts';
import { LOOKS } from './looks.ts';
import { hexColour } from './own-art.ts';
import { perTrait } from './traits.ts';

export interface Body {
  sprite: string;
  tint: string;
  fps: number;
  rotation?: number;
  flip?: boolean;
}

/** Pieces that belong together share a colour, as well as a number or a letter. */
const CIRCUIT_COLOURS = ['#ffe95a', '#38e8ff', '#ff8af0', '#ffa45a', '#a8a0ff', '#f4f8ff'];

/** A colour whose brightest channel is below this would be lost on the floor. */
const LEAST_BRIGHTNESS = 0.6;

/** A level's `colour` as #rrggbb. A dark one is lightened. */
function visibleColour(colour: string): string {
  const full = hexColour(colour);
  const brightness = Math.max(...channelsOf(full));
  const lift = Math.max(0, LEAST_BRIGHTNESS - brightness) / (1 - Math.min(brightness, 0.9));
  return blend(full, '#ffffff', lift);
}

/** In high contrast only two colours are used: one for what can hurt, and one for the rest. */
function tintOf(piece: Appearance, palette: Palette): string {
  const { look, colour, art, traits, links } = piece;
  if (settings.peek().highContrast)
    return perTrait(piece, ({ harms }) => harms).length > 0 ? palette.danger : palette.notice;
  if (colour ?? art) return visibleColour(colour ?? art!.colour);
  const circuit = (traits.Gate ?? traits.Plate ?? links.find(({ sort }) => sort !== 'item'))
    ?.number;
  if (circuit && !traits.Robot) return CIRCUIT_COLOURS[(circuit - 1) % CIRCUIT_COLOURS.length];
  return LOOKS[look].colour;
}

/** The look's sprite in the piece's present state, or else the level's own art. */
function spriteOf(piece: Appearance): string {
  const poses = perTrait(piece, ({ pose }, values) => pose?.(values, piece));
  const drawn = poses
    .map((pose) => `piece-${pose}`)
    .find((name) => name in SHEET.sprites || `${name}.0` in SHEET.sprites);
  return drawn ?? piece.art?.name ?? `piece-${piece.look}`;
}

/** What to draw for a piece, beneath its decals. */
export function bodyOf(piece: Appearance, palette: Palette): Body {
  const { fps, facing } = LOOKS[piece.look];
  const direction = piece.traits.Facing?.direction;
  const rotation = facing === 'rotates' && direction ? angleOf(direction) : 0;
  const flip = facing === 'flips' && direction === LEFT;
  return { sprite: spriteOf(piece), tint: tintOf(piece, palette), fps, rotation, flip };
}
