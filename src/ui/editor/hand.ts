// A stroke in the making, by pointer or by keys.
import { signal, type Signal } from '@preact/signals';
import { clampToBoard, type Point } from '../../grid/square.ts';
import type { MapProps } from './kit.ts';
import { sizeOf } from './rows.ts';
import { stroked, type Stroke } from './stroke.ts';

export interface Hand {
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

/** A hand at the top left, drawing nothing. */
export function createHand(): Hand {
  return { cursor: signal({ x: 0, y: 0 }), stroke: signal() };
}

/** Moves `hand` to `square`, or as near as `map` reaches, and its stroke with it. */
export function moveTo({ cursor, stroke }: Hand, map: MapProps, square: Point): void {
  const point = clampToBoard(sizeOf(map.rows), square);
  if (point.x === cursor.value.x && point.y === cursor.value.y) return;
  cursor.value = point;
  if (stroke.value) stroke.value = { ...stroke.value, path: [...stroke.value.path, point] };
}

/** Starts a stroke of `letter` on `map`, where `hand` is. */
export function press(hand: Hand, map: MapProps, letter = map.kit.letter.value): void {
  const { tool, symmetry } = map.kit;
  const path = [clampToBoard(sizeOf(map.rows), hand.cursor.value)];
  hand.stroke.value = { tool: tool.value, symmetry: symmetry.value, letter, path };
}

/** Ends the stroke of `hand`, and makes it one edit of `map` if it changes anything. */
export function release({ stroke }: Hand, { rows, legend, onChange }: MapProps): void {
  const after = stroke.value ? stroked(rows, stroke.value, legend) : rows;
  stroke.value = undefined;
  if (after.some((row, y) => row !== rows[y])) onChange(after);
}

/** Acts for Space: ends the stroke of `hand`, or starts one, which ends at once unless it needs two corners. */
function apply(hand: Hand, map: MapProps): void {
  if (hand.stroke.value) return release(hand, map);
  press(hand, map);
  const { tool, letter } = hand.stroke.value!;
  if (tool === 'paint' || tool === 'fill' || letter === map.legend.single) release(hand, map);
}

/** Erases the square of `map` that `hand` is on. */
function eraseOne(hand: Hand, map: MapProps): void {
  press(hand, map, map.legend.blank);
  hand.stroke.value = { ...hand.stroke.value!, tool: 'paint' };
  release(hand, map);
}

/** Acts on the key of `event` with `hand` on `map`. Returns whether it is one of the board's. */
export function keyDown(hand: Hand, map: MapProps, { key, shiftKey }: KeyboardEvent): boolean {
  const [step, { x, y }] = [ARROWS[key], hand.cursor.value];
  if (step && shiftKey && !hand.stroke.value) press(hand, map);
  if (step) moveTo(hand, map, { x: x + step.x, y: y + step.y });
  else if (key === ' ' || key === 'Enter') apply(hand, map);
  else if (key === 'Delete' || key === 'Backspace') eraseOne(hand, map);
  else if (key === 'Escape' && hand.stroke.value) hand.stroke.value = undefined;
  else return false;
  return true;
}

/** Moves `hand` to the square of `map` under `event`, whose target is the whole board. */
export function pointAt(hand: Hand, map: MapProps, event: PointerEvent): void {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const side = width / sizeOf(map.rows).width;
  const [x, y] = [event.clientX - left, event.clientY - top];
  moveTo(hand, map, { x: Math.floor(x / side), y: Math.floor(y / side) });
}

/** Starts a stroke of `hand` on `map` at the pointer of `event`. The right button erases. */
export function pointerDown(hand: Hand, map: MapProps, event: PointerEvent): void {
  hand.stroke.value = undefined;
  if (!event.isPrimary || event.button === 1) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  if (map.kit.panning.value) return;
  pointAt(hand, map, event);
  press(hand, map, event.button === 2 ? map.legend.blank : undefined);
}
