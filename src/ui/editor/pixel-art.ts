// A small picture as a level file holds it, and what the pixel editor does to one.
import { sizeOf, type Rows } from './rows.ts';

export interface PixelArt {
  /** A letter a pixel. A dot or a space is clear. */
  rows: readonly string[];
  colours: Readonly<Record<string, string>>;
}

export const CLEAR = '.';

/** What a new picture can be drawn with, by letter. */
const STARTING_COLOURS: PixelArt['colours'] = {
  k: '#000000',
  w: '#ffffff',
  s: '#8f9bc4',
  r: '#ff4d5e',
  o: '#ff8800',
  y: '#ffe14d',
  g: '#4dff88',
  c: '#3fe0ff',
  b: '#3f6bff',
  p: '#ff5ee0',
};

/** A picture's own colours, and the starting ones whose letters it has left free. */
export function paletteFor(art?: PixelArt): PixelArt['colours'] {
  return { ...STARTING_COLOURS, ...art?.colours };
}

/** A picture's rows in the middle of a square canvas, which by default is just large enough. */
export function canvasOf(rows: Rows, side?: number): Rows {
  const { width, height } = sizeOf(rows);
  const places = [...Array(side ?? Math.max(width, height)).keys()];
  const [left, top] = [width, height].map((length) => Math.trunc((places.length - length) / 2));
  return places.map((y) => places.map((x) => rows[y - top]?.[x - left]?.trim() || CLEAR).join(''));
}

/** A canvas with just the colours that it uses; nothing if it is empty. */
export function artOf(rows: Rows, palette: PixelArt['colours']): PixelArt | undefined {
  const used = Object.entries(palette).filter(([letter]) => rows.join('').includes(letter));
  return used.length > 0 ? { rows, colours: Object.fromEntries(used) } : undefined;
}
