// A stroke in the making, by pointer or by keys.
import { signal, type Signal } from '@preact/signals';
import { clampToBoard, type Point } from '../../grid/square.ts';
import type { MapProps } from './map-props.ts';
import { sizeOf } from './rows.ts';
import { stroked, type Stroke } from './stroke.ts';

export interface BoardInput {
  /** The square under the pointer, or the keyboard's. */
  cursor: Signal<Point>;
  stroke: Signal<Stroke | undefined>;
}

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** A input at the top left, drawing nothing. */
export function createBoardInput(): BoardInput {
  return { cursor: signal({ x: 0, y: 0 }), stroke: signal() };
}

/** Moves `input` to `square`, or as near as `map` reaches, and its stroke with it. */
export function moveTo({ cursor, stroke }: BoardInput, map: MapProps, square: Point): void {
  const point = clampToBoard(sizeOf(map.rows), square);
  if (point.x === cursor.value.x && point.y === cursor.value.y) return;
  cursor.value = point;
  if (stroke.value) stroke.value = { ...stroke.value, path: [...stroke.value.path, point] };
}

/** Starts a stroke of `letter` on `map`, where `input` is. */
export function press(input: BoardInput, map: MapProps, letter = map.tools.letter.value): void {
  const { tool, symmetry } = map.tools;
  const path = [clampToBoard(sizeOf(map.rows), input.cursor.value)];
  input.stroke.value = { tool: tool.value, symmetry: symmetry.value, letter, path };
}

/** Ends the stroke of `input`, and makes it one edit of `map` if it changes anything. */
export function release({ stroke }: BoardInput, { rows, tileset, onChange }: MapProps): void {
  const after = stroke.value ? stroked(rows, stroke.value, tileset) : rows;
  stroke.value = undefined;
  if (after.some((row, y) => row !== rows[y])) onChange(after);
}

/** Acts for Space: ends the stroke of `input`, or starts one, which ends at once unless it needs two corners. */
function apply(input: BoardInput, map: MapProps): void {
  if (input.stroke.value) return release(input, map);
  press(input, map);
  const { tool, letter } = input.stroke.value!;
  if (tool === 'paint' || tool === 'fill' || letter === map.tileset.single) release(input, map);
}

/** Erases the square of `map` that `input` is on. */
function eraseOne(input: BoardInput, map: MapProps): void {
  press(input, map, map.tileset.blank);
  input.stroke.value = { ...input.stroke.value!, tool: 'paint' };
  release(input, map);
}

/** Acts on the key of `event` with `input` on `map`. Returns whether it is one of the board's. */
export function keyDown(
  input: BoardInput,
  map: MapProps,
  { key, shiftKey }: KeyboardEvent,
): boolean {
  const [step, { x, y }] = [ARROWS[key], input.cursor.value];
  if (step && shiftKey && !input.stroke.value) press(input, map);
  if (step) moveTo(input, map, { x: x + step.x, y: y + step.y });
  else if (key === ' ' || key === 'Enter') apply(input, map);
  else if (key === 'Delete' || key === 'Backspace') eraseOne(input, map);
  else if (key === 'Escape' && input.stroke.value) input.stroke.value = undefined;
  else return false;
  return true;
}

/** Moves `input` to the square of `map` under `event`, whose target is the whole board. */
export function pointAt(input: BoardInput, map: MapProps, event: PointerEvent): void {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const side = width / sizeOf(map.rows).width;
  const [x, y] = [event.clientX - left, event.clientY - top];
  moveTo(input, map, { x: Math.floor(x / side), y: Math.floor(y / side) });
}

/** Starts a stroke of `input` on `map` at the pointer of `event`. The right button erases. */
export function pointerDown(input: BoardInput, map: MapProps, event: PointerEvent): void {
  input.stroke.value = undefined;
  if (!event.isPrimary || event.button === 1) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  if (map.tools.panning.value) return;
  pointAt(input, map, event);
  press(input, map, event.button === 2 ? map.tileset.blank : undefined);
}
