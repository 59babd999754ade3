// The path of a sprite through the tenth of a second after a turn.
import { STILL } from '../../../../grid/direction.ts';
import type { Point } from '../../../../grid/square.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import type { DrawContext } from './draw-context.ts';

export interface Glide extends Point {
  fromX: number;
  fromY: number;
  /** How high it rises halfway, in squares. */
  hop?: number;
}

/** Ends in the middle of `square`, having come `length` squares in `direction`. */
export function glideTo(square: Point, direction: number, length = 1): Glide {
  const { x, y } = middle(square);
  const from = along({ x, y }, direction, -length);
  return { x, y, fromX: from.x, fromY: from.y };
}

/** The same glide, for something that keeps `offset` squares from what makes it. */
export function shifted({ x, y, fromX, fromY, hop }: Glide, offset: Point): Glide {
  const from = { fromX: fromX + offset.x, fromY: fromY + offset.y };
  return { x: x + offset.x, y: y + offset.y, ...from, hop };
}

/** The direction of an entity's last step; STILL unless a turn is being animated. */
export function stepOf({ world, turn }: DrawContext, eid: number): number {
  return turn ? world.components.Step.direction[eid] : STILL;
}
