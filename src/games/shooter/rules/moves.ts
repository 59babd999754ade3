// The nine moves: waiting, and the eight directions.
import type { Point } from '../../../grid/square.ts';

/** Only the signs count. */
export function moveFor(x: number, y: number): string {
  const vertical = ['up', '', 'down'][Math.sign(y) + 1];
  const horizontal = ['left', '', 'right'][Math.sign(x) + 1];
  return [vertical, horizontal].filter(Boolean).join('+') || 'wait';
}

/** Opposite directions cancel. */
export function moveOf(held: ReadonlySet<string>): string {
  const x = Number(held.has('right')) - Number(held.has('left'));
  return moveFor(x, Number(held.has('down')) - Number(held.has('up')));
}

/** Gives the proper spelling, such as `up+left` for `left+up`. */
export function readMove(text: string): string | undefined {
  if (text === 'wait') return text;
  const parts = text.split('+');
  const known = parts.every((part) => ['up', 'down', 'left', 'right'].includes(part));
  return known ? moveOf(new Set(parts)) : undefined;
}

/** Each move's direction, of length 1 (or 0 for `wait`). */
export const DIRECTIONS: ReadonlyMap<string, Point> = new Map(
  [0, -1, 1].flatMap((x) =>
    [0, -1, 1].map((y) => {
      const scale = x && y ? Math.SQRT1_2 : 1;
      return [moveFor(x, y), { x: x * scale, y: y * scale }] as const;
    }),
  ),
);
