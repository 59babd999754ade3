// The small sprites that are laid over a piece: numbers, hearts, cracks, a slant and badges.
import type { Point } from '../../../../grid/square.ts';
import { sizeOf, tinted, type Sheet } from '../../../../platform/graphics/sheet.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { SLANTS } from '../../rules/systems/mirrors.ts';
import { SHEET, type Palette } from '../scene/art.ts';
import { startingAppearance, type Appearance } from './appearance.ts';
import { badgesOf } from './badges.ts';
import { bodyOf, looksLikeMirror } from './body.ts';

/** Lengths are in pixels of the art, and places are measured from the piece's centre. */
export interface Decal extends Point {
  sprite: string;
  width: number;
  height: number;
  flip?: boolean;
  /** For a picture in the page, if it is not the plain sheet. */
  sheet?: Sheet;
}

const CENTRE = { x: 0, y: 0 };
/** The corners first, and then the sides. */
const BADGE_PLACES = [5.5, -5.5, 0].flatMap((y) => [-5.8, 5.8].map((x) => ({ x, y })));
const BADGE_SCALE = 0.85;
/** More hp than this is one heart and a number. */
const MOST_HEARTS = 4;
const HEARTS_Y = -9.2;
/** A long number shrinks to this width. */
const WIDEST_TEXT = 14;

/** The sprite keeps its shape. */
export function decal(sprite: string, place = CENTRE, scale = 1): Decal {
  const { width, height } = sizeOf(SHEET, sprite);
  return { sprite, ...place, width: width * scale, height: height * scale };
}

/** Digits on a dark ground. */
function label(text: string, { x, y }: Point, largestScale: number): Decal[] {
  const scale = Math.min(largestScale, WIDEST_TEXT / (4 * text.length));
  const size = { width: (4 * text.length + 0.6) * scale, height: 6.4 * scale };
  const glyphs = text.split('').map((letter, i) => {
    const offset = (i - (text.length - 1) / 2) * 4 * scale;
    return decal(`glyph-${letter}`, { x: x + offset, y }, scale);
  });
  return [{ sprite: 'label', x, y, ...size }, ...glyphs];
}

/** A heart for each hp above the piece, if it takes more than one shot. */
function hearts(hp: number): Decal[] {
  if (hp < 2) return [];
  if (hp > MOST_HEARTS) {
    const heart = decal('heart', { x: -7.5, y: HEARTS_Y }, 0.7);
    return [...label(String(hp), { x: 1, y: HEARTS_Y }, 0.8), heart];
  }
  return Array.from({ length: hp }, (_, i) =>
    decal('heart', { x: (i - (hp - 1) / 2) * 4.4, y: HEARTS_Y }, 0.7),
  );
}

/** The number of a gate or a plate, side by side if it is both; and a pickup's shots, if more than one. */
function numbers({ traits: { Gate, Plate, Pickup } }: Appearance): Decal[] {
  const apart = Gate && Plate ? 3.5 : 0;
  return [
    ...(Plate ? label(String(Plate.number), { x: -apart, y: 0 }, 1.2) : []),
    ...(Gate ? label(String(Gate.number), { x: apart, y: 0 }, 1.2) : []),
    ...(Pickup && Pickup.ammo > 1 ? label(`+${Pickup.ammo}`, { x: 0, y: 6 }, 0.9) : []),
  ];
}

/** The damage and the slant, for a look whose own art cannot show them. */
function surface({ look, traits: { Mirror }, damaged }: Appearance): Decal[] {
  const decals = damaged && look !== 'tank' ? [decal('cracks', { x: 0, y: 2 })] : [];
  if (!Mirror || looksLikeMirror(look)) return decals;
  return [...decals, { ...decal('slant'), flip: SLANTS[Mirror.slant] === '\\' }];
}

/** As many badges as there is room for. One for a missing trait is struck through. */
function badges(appearance: Appearance): Decal[] {
  const shown = badgesOf(appearance).slice(0, BADGE_PLACES.length);
  return shown.flatMap(({ name, without }, i) => {
    const sprites = without ? [`badge-${name}`, 'badge-without'] : [`badge-${name}`];
    return sprites.map((sprite) => decal(sprite, BADGE_PLACES[i], BADGE_SCALE));
  });
}

/** What lies over a piece's body, from the lowest up. */
export function decalsOf(appearance: Appearance): Decal[] {
  return [
    ...surface(appearance),
    ...badges(appearance),
    ...numbers(appearance),
    ...hearts(appearance.traits.Health?.hp ?? 0),
  ];
}

/** A whole piece as its level starts, for the page: its tinted body, and then the decals. */
export function pictureOf(piece: Piece, palette: Palette): Decal[] {
  const appearance = startingAppearance(piece);
  const { sprite, tint } = bodyOf(appearance, palette);
  return [{ ...decal(sprite), sheet: tinted(SHEET, tint) }, ...decalsOf(appearance)];
}
