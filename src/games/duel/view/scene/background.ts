// The hall behind the fight. It is built to fill a window of any shape.
import { clamp, type Size } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { blend } from '../../../../platform/graphics/colour.ts';
import { sizeOf } from '../../../../platform/graphics/sheet.ts';
import { SHEET } from './art.ts';

/** What must be in view, in pixels of the art. */
const LEAST = { width: 164, height: 104, floor: 16 };
const BAY = 88;

/** A wide canvas shows more bays, and a tall one more wall and floor. */
export function viewFor(size: Size): Area {
  const scale = Math.min(size.width / LEAST.width, size.height / LEAST.height);
  const width = size.width / scale;
  const height = size.height / scale;
  const floor = LEAST.floor + (height - LEAST.height) * 0.3;
  return { x: -width / 2, y: floor - height, width, height };
}

/** Of the tiles that cover a stretch. They keep to one grid, wherever it starts. */
function centres(start: number, length: number, step: number): number[] {
  const first = Math.floor(start / step);
  const last = Math.ceil((start + length) / step);
  return Array.from({ length: last - first }, (_, index) => (first + index + 0.5) * step);
}

/** The tiles darken away from the fight. */
function tileOver(batch: Batch, sprite: string, area: Area, hue: string): void {
  const tile = sizeOf(SHEET, sprite);
  for (const y of centres(area.y, area.height, tile.height)) {
    for (const x of centres(area.x, area.width, tile.width)) {
      const shade = clamp(Math.hypot(x, y + 16) / 260 - 0.1, 0, 0.6);
      batch.add({ sprite, x, y, tint: blend(hue, '#000000', shade) });
    }
  }
}

/** From the floor to the top of the view, with its torch. */
function drawPillar(batch: Batch, x: number, top: number): void {
  for (let y = -8; y + 8 > top; y -= 16) batch.add({ sprite: 'pillar', x, y });
  batch.add({ sprite: 'torch', x, y: -50, fps: 6, phase: Math.abs(x) % 3, glow: 1.6 });
}

/** For high contrast, in place of the hall: black, with a white line to stand on. */
export function drawPlainFloor(batch: Batch, view: Area): void {
  batch.clear();
  batch.rectangle(view, '#000000');
  batch.rectangle({ ...view, y: 0, height: 1 }, '#ffffff');
}

/** Replaces what the batch held. The walls take a little of the banners' colour. */
export function drawBackground(batch: Batch, view: Area, bannerColour: string): void {
  batch.clear();
  const hue = blend('#ffffff', bannerColour, 0.3);
  tileOver(batch, 'wall', { ...view, height: -view.y }, hue);
  tileOver(batch, 'floor', { ...view, y: 0, height: view.y + view.height }, hue);
  batch.rectangle({ ...view, y: 0, height: 2 }, '#140f22', 0.6);
  batch.add({ sprite: 'window', x: 0, y: -46 });
  for (let x = BAY; x - BAY < view.width / 2; x += BAY) {
    for (const side of [-1, 1]) {
      drawPillar(batch, side * x, view.y);
      batch.add({ sprite: 'banner', x: side * (x + BAY / 2), y: -46, tint: bannerColour });
    }
  }
  for (const x of [-36, 36]) batch.add({ sprite: 'banner', x, y: -56, tint: bannerColour });
}
