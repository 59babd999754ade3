// Lays a sheet out as two images: the art itself, and its blurred glow.
import { channelsOf } from './colour.ts';
import { pixelsOf, sizeOf, stripsOf, type Sheet } from './sheet.ts';

/** Where a sprite lies in the images. Further frames follow to the right, each with its own margin. */
export interface Cell {
  /** The corner of its margin. */
  x: number;
  y: number;
  /** The size of the art, without the margin. */
  width: number;
  height: number;
  frames: number;
}

export interface Baked {
  width: number;
  height: number;
  /** The clear pixels round each sprite, which its glow fills. */
  margin: number;
  /** By the name of a sprite, an animation or one frame. */
  cells: Map<string, Cell>;
  /** RGBA. */
  art: Uint8Array;
  /** RGB is the glow; A marks the pixels that no tint changes. */
  glow: Uint8Array;
}

type Layout = Omit<Baked, 'art' | 'glow'>;

const LEAST_WIDTH = 256;

/** `reach` is the glow's, in pixels. */
export function bake(sheet: Sheet, reach: number): Baked {
  const layout = layOut(sheet, reach + 1);
  const art = new Uint8Array(layout.width * layout.height * 4);
  const baked = { ...layout, art, glow: new Uint8Array(art.length) };
  for (const name of Object.keys(sheet.sprites)) paint(baked, sheet, name);
  const weights = bellCurve(reach);
  blur(blur(art, new Uint8Array(art.length), weights, 4), baked.glow, weights, layout.width * 4);
  return baked;
}

/** Shelf packing: the sprites go left to right, and each animation stays in one row. */
// oxlint-disable-next-line max-lines-per-function -- one packing loop, with its cursor
function layOut(sheet: Sheet, margin: number): Layout {
  const strips = [...stripsOf(sheet)].map(([name, frames]) => {
    const size = sizeOf(sheet, frames[0]);
    return { name, frames, size, stride: size.width + 2 * margin };
  });
  const width = Math.max(LEAST_WIDTH, ...strips.map((s) => s.stride * s.frames.length));
  const cells = new Map<string, Cell>();
  let x = 0;
  let y = 0;
  let height = 1;
  for (const { name, frames, size, stride } of strips) {
    if (x + stride * frames.length > width) {
      x = 0;
      y = height;
    }
    frames.forEach((frame, i) => cells.set(frame, { ...size, x: x + i * stride, y, frames: 1 }));
    cells.set(name, { ...size, x, y, frames: frames.length });
    x += stride * frames.length;
    height = Math.max(height, y + size.height + 2 * margin);
  }
  return { width, height, margin, cells };
}

/** Copies a sprite to its cell, and marks the pixels that no tint changes. */
function paint({ art, glow, cells, margin, width }: Baked, sheet: Sheet, name: string): void {
  const cell = cells.get(name)!;
  for (const { x, y, letter, colour } of pixelsOf(sheet, name)) {
    const at = ((cell.y + margin + y) * width + cell.x + margin + x) * 4;
    art.set([...channelsOf(colour).map((channel) => Math.round(channel * 255)), 255], at);
    if (sheet.untinted?.includes(letter)) glow[at + 3] = 255;
  }
}

/** A Gaussian kernel whose weights add up to 1. */
function bellCurve(reach: number): number[] {
  const heights = Array.from({ length: 2 * reach + 1 }, (_, i) =>
    Math.exp(-3 * ((i - reach) / (reach + 0.5)) ** 2),
  );
  const total = heights.reduce((sum, height) => sum + height);
  return heights.map((height) => height / total);
}

/** One pass, along the axis whose pixels are `step` bytes apart. Alpha is left alone. */
function blur(source: Uint8Array, target: Uint8Array, weights: number[], step: number): Uint8Array {
  const reach = weights.length >> 1;
  for (let at = reach * step; at < source.length - reach * step; at++) {
    if (at % 4 === 3) continue;
    let sum = 0;
    for (let i = 0; i < weights.length; i++) sum += source[at + (i - reach) * step] * weights[i];
    target[at] = Math.round(sum);
  }
  return target;
}
