// The small sprites that are laid over a piece: the marks of its traits, its links, its price and its badges.
import type { Point } from '../../../../grid/square.ts';
import { sizeOf, tinted, type Sheet } from '../../../../platform/graphics/sheet.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { SPRITE_SIDE } from '../../rules/pieces/schema.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { SHEET, type Palette } from '../scene/art.ts';
import { startingAppearance, type Appearance } from './appearance.ts';
import type { Mark } from './aspect.ts';
import { badgesOf } from './badges.ts';
import { bodyOf } from './body.ts';
import { LOOKS, lookOf, pieceBehind } from './looks.ts';
import { perTrait } from './traits.ts';

/** Lengths are in pixels of the art, and places are measured from the piece's centre. */
export interface Decal extends Point {
  sprite: string;
  width: number;
  height: number;
  /** In radians, after any flip. */
  rotation?: number;
  flip?: boolean;
  tint?: string;
  /** For a picture in the page: a sheet that has the sprite, already tinted, if the plain one will not do. */
  sheet?: Sheet;
}

const CENTRE = { x: 0, y: 0 };
/** The corners first, and then the sides. */
const BADGE_PLACES = [5.5, -5.5, 0].flatMap((y) => [-5.8, 5.8].map((x) => ({ x, y })));
const BADGE_SCALE = 0.85;
/** A long text shrinks to this width. */
const WIDEST_TEXT = 14;
const MOST_LETTERS = 3;

/** The sprite keeps its shape. */
export function decal(sprite: string, place = CENTRE, scale = 1): Decal {
  const { width, height } = sizeOf(SHEET, sprite);
  return { sprite, ...place, width: width * scale, height: height * scale };
}

/** Glyphs on a dark ground. */
function label(text: string, { x, y }: Point, largestScale = 1.2): Decal[] {
  const scale = Math.min(largestScale, WIDEST_TEXT / (4 * text.length));
  const size = { width: (4 * text.length + 0.6) * scale, height: 6.4 * scale };
  const glyphs = text.split('').map((letter, i) => {
    const offset = (i - (text.length - 1) / 2) * 4 * scale;
    return decal(`glyph-${letter}`, { x: x + offset, y }, scale);
  });
  return [{ sprite: 'label', x, y, ...size }, ...glyphs];
}

/** The sprites of one mark. */
function decalsOfMark({ x = 0, y = 0, scale, ...mark }: Mark): Decal[] {
  if ('text' in mark) return label(mark.text, { x, y }, scale);
  return [{ ...mark, ...decal(mark.sprite, { x, y }, scale) }];
}

/** A piece's body as a decal, at a share of its size. */
function bodyDecal(piece: Appearance, palette: Palette, place = CENTRE, scale = 1): Decal {
  const { sprite, tint, rotation, flip } = bodyOf(piece, palette);
  const size = { width: SPRITE_SIDE * scale, height: SPRITE_SIDE * scale };
  const sheet = piece.art?.name === sprite ? piece.art.sheet : tinted(SHEET, tint);
  return { sprite, ...place, ...size, tint, rotation, flip, sheet };
}

/** The letters of its links: in the middle if the art has room, and else in a corner. */
function letters({ links, look, art }: Appearance): Decal[] {
  const text = links.slice(0, MOST_LETTERS).map(({ letter }) => letter);
  if (text.length === 0) return [];
  const y = art ? undefined : LOOKS[look].letterY;
  if (y !== undefined) return label(text.join(''), { x: 0, y });
  return label(text.join(''), { x: 7.4 - 2 * text.join('').length, y: -5 }, 1);
}

/** A small picture of what it asks for, and how many; unless its look says so already. */
function priceTag({ price, look }: Appearance, palette: Palette): Decal[] {
  if (!price) return [];
  const { giver, count } = price;
  const usual = pieceBehind(look).reactions.find(({ needs }) => needs)?.needs;
  if (count === 1 && usual?.item === lookOf(giver)) return [];
  const ground = { sprite: 'label', ...CENTRE, width: count > 1 ? 14 : 10, height: 9.5 };
  const place = { x: count > 1 ? 2.6 : 0, y: 0 };
  const picture = bodyDecal(startingAppearance(giver), palette, place, 0.6);
  const number = label(String(count), { x: -4, y: 0 }, count > 9 ? 0.7 : 1.2);
  return count > 1 ? [ground, picture, ...number] : [ground, picture];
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
export function decalsOf(piece: Appearance, palette: Palette): Decal[] {
  const marks = perTrait(piece, (view, values) => view.marks?.(values, piece)).flat();
  return [
    ...priceTag(piece, palette),
    ...marks.flatMap((mark) => (mark ? decalsOfMark(mark) : [])),
    ...badges(piece),
    ...letters(piece),
  ];
}

/** A whole piece as its level starts, for the page: its body, and then the decals. */
export function pictureOf(piece: Piece, palette: Palette, legend?: Legend): Decal[] {
  const appearance = startingAppearance(piece, legend);
  return [bodyDecal(appearance, palette), ...decalsOf(appearance, palette)];
}
