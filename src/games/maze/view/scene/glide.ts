// The path of a sprite through one round of the last turn.
import { hasPoint, remove, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, squareAt, type Point } from '../../../../grid/square.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import type { Timeline } from '../timeline.ts';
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

/** How high a step lifts whoever takes it, in squares. */
export const HOP = 0.1;

/** The glide of the thing with this serial number in the round that is being drawn. Nothing if it has no trail. */
export function trailGlide({ turn, round = 0 }: DrawContext, id: number): Glide | undefined {
  const stretch = turn?.timeline.stretch(id, round);
  if (!stretch) return undefined;
  const from = middle(stretch.from);
  const hops = stretch.leg?.how === 'step' && stretch.leg.sort !== 'flying';
  return { ...middle(stretch.to), fromX: from.x, fromY: from.y, hop: hops ? HOP : 0 };
}

/** Along its trail, or else at rest on its square. */
export function glideOf(context: DrawContext, eid: number): Glide {
  const { world } = context;
  return trailGlide(context, world.serial[eid]) ?? glideTo(positionOf(world, eid), STILL);
}

/** For a robot that has no trail, as in a crowd. It steps only in the turn's first round. */
export function crowdGlide({ turn, round }: DrawContext, square: Point): Glide {
  const step = turn && round === 0 ? claimStep(turn, square) : STILL;
  return { ...glideTo(square, step), hop: step === STILL ? 0 : HOP };
}

export interface Turn {
  timeline: Timeline;
  /** The robots' squares on either side of it, and the square that they stepped toward. */
  before: BitGrid;
  after: BitGrid;
  target: Point;
}

/**
 * The step that brought a robot to the square, which no other robot is then given. A robot
 * never enters a square that was held when the turn began, so one on a new square came from a
 * neighbour, farther from the target, that is now empty.
 */
export function claimStep(
  { before, after, target }: Omit<Turn, 'timeline'>,
  square: Point,
): number {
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
