// A stroke in the making, by pointer or by keys.
import { signal, type Signal } from '@preact/signals';
import { directionNamed } from '../../grid/direction.ts';
import { clampToBoard, neighbour, type Point } from '../../grid/square.ts';
import { turnBrush, type MapProps } from './map-props.ts';
import { paintSquares, sizeOf } from './rows.ts';
import { applyStroke, type Stroke } from './stroke.ts';

export interface BoardInput {
  /** The square under the pointer, or the keyboard's. */
  cursor: Signal<Point>;
  stroke: Signal<Stroke | undefined>;
}

/** The cursor starts at the top left. */
export function createBoardInput(): BoardInput {
  return { cursor: signal({ x: 0, y: 0 }), stroke: signal() };
}

/** Moves the cursor, no further than the edge, and extends any stroke. */
function moveTo({ cursor, stroke }: BoardInput, map: MapProps, square: Point): void {
  const point = clampToBoard(sizeOf(map.rows), square);
  if (point.x === cursor.value.x && point.y === cursor.value.y) return;
  cursor.value = point;
  if (stroke.value) stroke.value = { ...stroke.value, path: [...stroke.value.path, point] };
}

/** Starts a stroke at the cursor. */
function press(input: BoardInput, map: MapProps, letter = map.tools.letter.value): void {
  const { tool, symmetry } = map.tools;
  const path = [clampToBoard(sizeOf(map.rows), input.cursor.value)];
  input.stroke.value = { tool: tool.value, symmetry: symmetry.value, letter, path };
}

/** Ends the stroke, and makes it one edit if it changes anything. */
export function release({ stroke }: BoardInput, { rows, tileset, onChange }: MapProps): void {
  const after = stroke.value ? applyStroke(rows, stroke.value, tileset) : rows;
  stroke.value = undefined;
  if (after.some((row, y) => row !== rows[y])) onChange(after);
}

/** Acts for Space: ends the stroke, or starts one, which ends at once unless it needs two corners. */
function apply(input: BoardInput, map: MapProps): void {
  if (input.stroke.value) return release(input, map);
  press(input, map);
  const { tool, letter } = input.stroke.value!;
  if (tool === 'paint' || tool === 'fill' || letter === map.tileset.single) release(input, map);
}

/** Erases the square under the cursor, whatever the tool. */
function eraseOne(input: BoardInput, map: MapProps): void {
  press(input, map, map.tileset.blank);
  input.stroke.value = { ...input.stroke.value!, tool: 'paint' };
  release(input, map);
}

/** Turns the piece under the cursor, if the cursor shows, or else the brush. If the two are the same, both turn. */
export function turn(input: BoardInput, map: MapProps, cursorShows: boolean): void {
  const { rows, tileset, tools } = map;
  const { x, y } = clampToBoard(sizeOf(rows), input.cursor.value);
  const under = rows[y][x];
  const turned = cursorShows && !input.stroke.value ? tileset.turned?.(under) : undefined;
  const holdsBrush =
    (tileset.drawnOver?.(under, tools.letter.value) ?? tools.letter.value) === under;
  if (!turned || holdsBrush) turnBrush(map);
  if (input.stroke.value?.letter !== tileset.blank)
    input.stroke.value &&= { ...input.stroke.value, letter: tools.letter.value };
  if (turned) map.onChange(paintSquares(rows, [{ x, y }], () => turned));
}

/** Returns whether the key is one of the board's. */
export function keyDown(input: BoardInput, map: MapProps, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  const step = directionNamed(key.replace('Arrow', '').toLowerCase());
  if (step && shiftKey && !input.stroke.value) press(input, map);
  if (step) moveTo(input, map, neighbour(input.cursor.value, step));
  else if (key === ' ' || key === 'Enter') apply(input, map);
  else if (key === 'Delete' || key === 'Backspace') eraseOne(input, map);
  else if (key === 'Escape' && input.stroke.value) input.stroke.value = undefined;
  else return false;
  return true;
}

/** Moves the cursor to the pointer. The event's target must be the whole board. */
export function pointAt(input: BoardInput, map: MapProps, event: PointerEvent): void {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const side = width / sizeOf(map.rows).width;
  const x = Math.floor((event.clientX - left) / side);
  const y = Math.floor((event.clientY - top) / side);
  moveTo(input, map, { x, y });
}

/** Starts a stroke at the pointer. The right button erases. */
export function pointerDown(input: BoardInput, map: MapProps, event: PointerEvent): void {
  input.stroke.value = undefined;
  if (!event.isPrimary || event.button === 1) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  if (map.tools.panning.value) return;
  pointAt(input, map, event);
  press(input, map, event.button === 2 ? map.tileset.blank : undefined);
}
