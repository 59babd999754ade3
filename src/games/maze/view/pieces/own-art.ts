// A level's own pixel art, and the sheet that a level is drawn from.
import colourNames from 'color-name';
import { blend } from '../../../../platform/graphics/colour.ts';
import { withPictures, type Picture, type Sheet } from '../../../../platform/graphics/sheet.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { SPRITE_SIDE, type Sprite } from '../../rules/pieces/schema.ts';
import { SHEET } from '../scene/art.ts';

export interface OwnArt {
  /** Its sprite's name, which no other has. */
  name: string;
  picture: Picture;
  /** A sheet with only this sprite, for the page. */
  sheet: Sheet;
  /** The colour of its middle pixel, for its glow and its sparks. */
  colour: string;
}

/** A level's colour, a CSS name or 3 or 6 hex digits, as #rrggbb. */
export function hexColour(colour: string): string {
  const named = colourNames[colour.toLowerCase() as keyof typeof colourNames];
  const full = named
    ? (named[0] << 16) | (named[1] << 8) | named[2]
    : colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return blend(full, full, 0);
}

/** The pixels of a sprite, centred in a square and enlarged as far as whole pixels allow. */
function pixelsOf({ rows, colours }: Sprite): Picture {
  const letters = rows.map((row) => Array.from(row));
  const width = Math.max(1, ...letters.map((row) => row.length));
  const scale = Math.floor(SPRITE_SIDE / Math.max(width, rows.length));
  const [left, top] = [width, rows.length].map((length) => (SPRITE_SIDE - length * scale) >> 1);
  return Array.from({ length: SPRITE_SIDE }, (_row, y) =>
    Array.from({ length: SPRITE_SIDE }, (_pixel, x) => {
      const letter =
        letters[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] ?? '.';
      const isPainted = !'. '.includes(letter) && Object.hasOwn(colours, letter);
      return isPainted ? hexColour(colours[letter]) : undefined;
    }),
  );
}

const arts = new WeakMap<Sprite, OwnArt>();
let named = 0;

/** It is worked out once for each sprite. */
export function ownArt(sprite: Sprite): OwnArt {
  if (!arts.has(sprite)) {
    const name = `own-${++named}`;
    const picture = pixelsOf(sprite);
    const painted = picture.flat().filter((colour) => colour !== undefined);
    const sheet = withPictures({ palette: {}, sprites: {} }, { [name]: picture });
    arts.set(sprite, { name, picture, sheet, colour: painted[painted.length >> 1] ?? '#ffffff' });
  }
  return arts.get(sprite)!;
}

/** The sheet without the pieces but the robot. Baking a sheet takes time, and the classic maze needs no more. */
const CLASSIC_SHEET: Sheet = {
  ...SHEET,
  sprites: Object.fromEntries(
    Object.entries(SHEET.sprites).filter(([name]) => !/^piece-(?!robot)/.test(name)),
  ),
};

const sheets = new WeakMap<Legend, Sheet>();

/** All the art that a level can show. Levels with no art of their own share a sheet. */
export function sheetFor(legend: Legend): Sheet {
  if (legend.kinds.length === 1) return CLASSIC_SHEET;
  if (!sheets.has(legend)) {
    const own = legend.kinds.flatMap(({ sprite }) => (sprite ? ownArt(sprite) : []));
    const pictures = Object.fromEntries(own.map(({ name, picture }) => [name, picture]));
    sheets.set(legend, own.length > 0 ? withPictures(SHEET, pictures) : SHEET);
  }
  return sheets.get(legend)!;
}
