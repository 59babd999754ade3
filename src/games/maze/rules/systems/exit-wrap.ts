// What happens to a player who has stepped off the board.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { DX, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import {
  clampToBoard,
  distance,
  squareAt,
  squaresAround,
  type Point,
} from '../../../../grid/square.ts';
import { finish } from '../../../../kernel/world.ts';
import { sideLeft, straightAcross } from '../edges.ts';
import { moveTo } from '../entities.ts';
import { cue, emit } from '../events.ts';
import { flyingOf, isStandable, playerOf, robotsOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const exitWrap: MazeSystem = {
  name: 'exit-wrap',
  summary: 'Leaving a cleared room wins it. Leaving early wraps to the opposite edge.',
  events: ['wrapped', 'won'],
  run(world) {
    const player = playerOf(world);
    const outside = positionOf(world, player);
    const direction = sideLeft(world, outside);
    if (direction === STILL || world.status !== 'playing') return;
    cue(world, { type: 'exit', ...outside, direction });
    if (mayLeave(world)) return finish(world, 'won');
    const place = wayBackIn(world, outside, direction);
    moveTo(world, player, place);
    emit(world, { type: 'wrapped' });
    cue(world, { type: 'wrapped', ...place, direction });
  },
};

/** Whether stepping off the board would win the level. */
export function mayLeave(world: MazeWorld): boolean {
  return world.level.rules.goal === 'escape' || robotsOf(world).length === 0;
}

/** A test for the squares that can be stood on, and hold no robot and nothing that flies. */
function freeIn(world: MazeWorld): (point: Point) => boolean {
  const taken = new Set(flyingOf(world).map((eid) => squareAt(world, positionOf(world, eid))));
  return (point) =>
    isStandable(world, point) &&
    !hasPoint(world.robots, point) &&
    !taken.has(squareAt(world, point));
}

/** The edge that faces the one just left, nearest squares first. */
function oppositeEdge(world: MazeWorld, outside: Point, direction: number): Point[] {
  const across = straightAcross(world, outside);
  const edge =
    DX[direction] === 0
      ? Array.from({ length: world.width }, (_, x) => ({ x, y: across.y }))
      : Array.from({ length: world.height }, (_, y) => ({ x: across.x, y }));
  return edge.sort((a, b) => distance(a, across) - distance(b, across));
}

/** A free square on the opposite edge, or failing that the nearest to the one just left. */
function wayBackIn(world: MazeWorld, outside: Point, direction: number): Point {
  const isFree = freeIn(world);
  const wrapped = oppositeEdge(world, outside, direction).find(isFree);
  if (wrapped) return wrapped;
  const justLeft = clampToBoard(world, outside);
  for (const point of squaresAround(world, justLeft, world.width + world.height)) {
    if (isFree(point)) return point;
  }
  return justLeft;
}
