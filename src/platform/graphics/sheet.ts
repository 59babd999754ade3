// Pixel art as text: the format of assets/<game>/sprites.json, and ways to read it.
import { multiply } from './colour.ts';

export interface Sheet {
  /** A colour, as #rrggbb, for each letter. "." is clear. */
  readonly palette: Readonly<Record<string, string>>;
  /** Rows of letters. The frames of one animation are `name.0`, `name.1` and so on, all of one size. */
  readonly sprites: Readonly<Record<string, readonly string[]>>;
  /** Letters that keep their colour under a tint, such as an eye's. */
  readonly untinted?: string;
}

export interface Pixel {
  x: number;
  y: number;
  letter: string;
  colour: string;
}

/** A copy, in which letters that are not given keep their colours. */
export function recoloured(sheet: Sheet, colours: Sheet['palette']): Sheet {
  return { ...sheet, palette: { ...sheet.palette, ...colours } };
}

/** The colours that a batch draws under a tint, for pictures in the page. */
export function tinted(sheet: Sheet, tint: string): Sheet {
  const colours = Object.entries(sheet.palette)
    .filter(([letter]) => !sheet.untinted?.includes(letter))
    .map(([letter, colour]) => [letter, multiply(colour, tint)]);
  return recoloured(sheet, Object.fromEntries(colours));
}

/** Rows of pixels, each a colour as #rrggbb, or nothing where it is clear. */
export type Picture = readonly (readonly (string | undefined)[])[];

/** The first of the letters that `withPictures` gives out. No drawn sheet uses those from here on. */
const SPARE_LETTERS = 0x4e00;

/** A copy with more sprites, whose colours no tint changes. */
export function withPictures(sheet: Sheet, pictures: Record<string, Picture>): Sheet {
  const colours = [...new Set(Object.values(pictures).flat(2))].filter((colour) => !!colour);
  const letters = new Map(colours.map((it, i) => [it, String.fromCharCode(SPARE_LETTERS + i)]));
  const sprites = Object.entries(pictures).map(([name, rows]) => [
    name,
    rows.map((row) => row.map((colour) => letters.get(colour) ?? '.').join('')),
  ]);
  const palette = [...letters].map(([colour, letter]) => [letter, colour]);
  return {
    palette: { ...sheet.palette, ...Object.fromEntries(palette) },
    sprites: { ...sheet.sprites, ...Object.fromEntries(sprites) },
    untinted: [sheet.untinted, ...letters.values()].join(''),
  };
}

/** An animation gives its first frame. Throws if there is no such sprite. */
export function rowsOf(sheet: Sheet, name: string): readonly string[] {
  const rows = sheet.sprites[name] ?? sheet.sprites[`${name}.0`];
  if (!rows) throw new Error(`The sheet has no sprite "${name}".`);
  return rows;
}

/** In pixels. Short rows end clear. */
export function sizeOf(sheet: Sheet, name: string): { width: number; height: number } {
  const rows = rowsOf(sheet, name);
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

/** The painted ones, in reading order. Throws on a letter with no colour. */
export function pixelsOf(sheet: Sheet, name: string): Pixel[] {
  return rowsOf(sheet, name).flatMap((row, y) =>
    row.split('').flatMap((letter, x) => {
      if (letter === '.') return [];
      const colour = sheet.palette[letter];
      if (!colour) throw new Error(`Sprite "${name}", row ${y + 1}: "${letter}" has no colour.`);
      return { x, y, letter, colour };
    }),
  );
}

/** Each animation and lone sprite, with the names of its frames in order. */
export function stripsOf(sheet: Sheet): Map<string, string[]> {
  const strips = new Map<string, string[]>();
  for (const name of Object.keys(sheet.sprites).sort(byNumbers)) {
    const strip = name.replace(/\.\d+$/, '');
    strips.set(strip, [...(strips.get(strip) ?? []), name]);
  }
  return strips;
}

/** Sorts frame 2 before frame 10. */
function byNumbers(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

/** SVG paths, one a colour, at one unit a pixel. */
export function pathsOf(sheet: Sheet, name: string): { fill: string; d: string }[] {
  const paths = new Map<string, string>();
  rowsOf(sheet, name).forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/([^.])\1*/g)) {
      const fill = sheet.palette[run[0]];
      paths.set(fill, `${paths.get(fill) ?? ''}M${index} ${y}h${run.length}v1h-${run.length}z`);
    }
  });
  return [...paths].map(([fill, d]) => ({ fill, d }));
}
