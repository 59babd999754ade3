// Dotted lines between pieces that belong together.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import { clipToBoard, middle, squaresIn } from '../../../../platform/graphics/squares.ts';
import type { Kind } from '../../rules/pieces/kinds.ts';
import { kindOf } from '../../rules/queries.ts';
import { figuresAt } from '../nearby.ts';
import { linksOf, twinOf } from '../pieces/links.ts';
import type { DrawContext } from './draw-context.ts';

/** The most pieces that one piece is wired to, and the most dots in one wire. */
const MOST_WIRES = 40;
const MOST_DOTS = 300;
/** In squares: the gap between two dots, and that between the middle of a piece and the first. */
const SPACING = 0.2;
const CLEARANCE = 0.56;

/** The dots from the rim of one square to that of another. */
export function dotsBetween(from: Point, to: Point, most = MOST_DOTS): SpriteLook[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const count = Math.min(most, Math.floor((length - 2 * CLEARANCE) / SPACING) + 1);
  return Array.from({ length: count }, (_, i) => {
    const share = (CLEARANCE + i * SPACING) / length;
    const place = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return { sprite: RECTANGLE, ...middle(place), width: 0.08, glow: 0 };
  });
}

/** The squares in view that have a piece of a wanted kind. */
export function squaresWith(
  { world, area }: DrawContext,
  wanted: (kind: Kind) => boolean,
): Point[] {
  const found: Point[] = [];
  for (const square of squaresIn(clipToBoard(world, area))) {
    if (figuresAt(world, square).some((eid) => wanted(kindOf(world, eid)))) found.push(square);
    if (found.length === MOST_WIRES) break;
  }
  return found;
}

/** The squares of a piece's twin, and of the pieces at the other end of its signals and items. */
function wiredTo(context: DrawContext, eid: number): Point[] {
  const { world } = context;
  const own = kindOf(world, eid);
  const linked = linksOf(world.legend, own).flatMap(({ kinds }) => kinds);
  /** Two kinds that only hear the same signals, as a block and what it becomes, do nothing to each other. */
  const isWired = (kind: Kind): boolean =>
    kind !== own &&
    linked.includes(kind) &&
    (kind.signalsHeard.length === 0 || kind.signalsHeard.join() !== own.signalsHeard.join());
  return [twinOf(world, eid) ?? [], linked.length > 0 ? squaresWith(context, isWired) : []].flat();
}

/** Frames the square that is being looked at, with a wire to each piece that belongs with one there. */
export function drawInspected(batch: Batch, context: DrawContext, square: Point): void {
  const { world, palette } = context;
  const frame = { sprite: 'reticle', width: 1.15, tint: palette.notice, glow: 1 };
  batch.add({ ...frame, ...middle(square) });
  for (const eid of figuresAt(world, square)) {
    for (const other of wiredTo(context, eid)) {
      batch.add({ ...frame, ...middle(other), width: 1, alpha: 0.7, glow: 0 });
      for (const dot of dotsBetween(positionOf(world, eid), other))
        batch.add({ ...dot, tint: palette.notice });
    }
  }
}
