// The squares that a piece threatens: the reach of its blast, and its lines of fire.
import { DIRECTIONS } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { LINE_GUN } from '../../rules/components.ts';
import { hasAt, stopsShots, thingsAt } from '../../rules/queries.ts';
import { playerSquare } from '../nearby.ts';
import type { DrawContext } from './draw-context.ts';
import { shifted, type Glide } from './glide.ts';

const ORIGIN = { x: 0, y: 0 };

/** A dashed box round the 3 × 3 squares of a blast. */
function drawReach(batch: Batch, { palette }: DrawContext, glide: Glide): void {
  const onFloor = { ...glide, hop: 0 };
  const look = { tint: palette.blast, glow: 0 };
  batch.add({ sprite: RECTANGLE, ...onFloor, ...look, width: 2.88, alpha: 0.07 });
  for (const side of DIRECTIONS) {
    const place = shifted(onFloor, along(ORIGIN, side, 1.44));
    const line = { width: 2.92, height: 0.04, rotation: angleOf(side) + Math.PI / 2 };
    batch.add({ sprite: 'reach', ...place, ...line, ...look, alpha: 0.6 });
  }
}

/** The squares in view that a shot would cross before something stops it or turns it. */
function lineOfFire({ world, area }: DrawContext, gun: Point, direction: number): Point[] {
  const squares: Point[] = [];
  let square = neighbour(gun, direction);
  while (onBoard(world, square) && contains(area, square)) {
    if (
      hasAt(world, square, world.components.Mirror) ||
      thingsAt(world, square).some((eid) => stopsShots(world, eid))
    )
      break;
    squares.push(square);
    square = neighbour(square, direction);
  }
  return squares;
}

/** Dashes that run out from a line gun. The line that the player stands in is heavier. */
function drawLinesOfFire(batch: Batch, context: DrawContext, gun: Point): void {
  const player = playerSquare(context.world);
  for (const direction of DIRECTIONS) {
    const squares = lineOfFire(context, gun, direction);
    const aimed = squares.some(({ x, y }) => x === player.x && y === player.y);
    const weight = aimed ? { height: 0.13, alpha: 1 } : { height: 0.06, alpha: 0.75 };
    const look = { ...weight, width: 1, rotation: angleOf(direction), fps: 4, glow: 0 };
    for (const square of squares)
      batch.add({ sprite: 'beam', ...middle(square), ...look, tint: context.palette.danger });
  }
}

/** Adds the ranges that follow from an entity's traits, if any do. */
export function drawRanges(batch: Batch, context: DrawContext, eid: number, glide: Glide): void {
  const { world } = context;
  if (hasComponent(world, eid, world.components.Explodes)) drawReach(batch, context, glide);
  if (
    hasComponent(world, eid, world.components.Gun) &&
    world.components.Gun.trigger[eid] === LINE_GUN
  )
    drawLinesOfFire(batch, context, positionOf(world, eid));
}
