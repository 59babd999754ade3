// The path of a sprite through the tenth of a second after a turn.
import { hasPoint, remove, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, opposite, STILL } from '../../../../grid/direction.ts';
import { distance, neighbour, squareAt, type Point } from '../../../../grid/square.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import type { DrawContext } from './draw-context.ts';

export interface Glide extends Point {
  fromX: number;
  fromY: number;
  /** How high it rises halfway, in squares. */
  hop?: number;
}

/** It ends in the middle of the square. The length is in squares. */
export function glideTo(square: Point, direction: number, length = 1): Glide {
  const { x, y } = middle(square);
  const from = along({ x, y }, direction, -length);
  return { x, y, fromX: from.x, fromY: from.y };
}

/** The same glide, for something that keeps its distance from the sprite, such as a decal. */
export function shifted({ x, y, fromX, fromY, hop }: Glide, offset: Point): Glide {
  const from = { fromX: fromX + offset.x, fromY: fromY + offset.y };
  return { x: x + offset.x, y: y + offset.y, ...from, hop };
}

/** The direction of an entity's last step; STILL unless a turn is being animated. */
export function stepOf({ world, turn }: DrawContext, eid: number): number {
  return turn ? world.components.Step.direction[eid] : STILL;
}

/** The robots' squares on either side of a turn, and the square that they stepped toward. */
export interface Turn {
  before: BitGrid;
  after: BitGrid;
  target: Point;
}

/**
 * The step that brought a robot to the square, which no other robot is then given. A robot
 * never enters a square that was held when the turn began, so one on a new square came from a
 * neighbour, farther from the target, that is now empty.
 */
export function claimStep({ before, after, target }: Turn, square: Point): number {
  if (hasPoint(before, square)) return STILL;
  for (const direction of DIRECTIONS) {
    const from = neighbour(square, opposite(direction));
    const vacated = hasPoint(before, from) && !hasPoint(after, from);
    if (!vacated || distance(from, target) < distance(square, target)) continue;
    remove(before, squareAt(before, from));
    return direction;
  }
  return STILL;
}
