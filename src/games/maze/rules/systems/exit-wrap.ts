// Winning the level, and what happens to a player who has stepped off the board.
import { DX } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clampToBoard, distance, type Point } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { finish } from '../../../../kernel/world.ts';
import { sideLeft, straightAcross } from '../edges.ts';
import { cue, emit } from '../events.ts';
import { moveTo } from '../movement.ts';
import { tag } from '../pieces/trait.ts';
import { isFree, nearestFree } from '../placing.ts';
import { findOn, playerOf, robotsOf, squareOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const traits = {
  target: tag('Target', 'Under the goal "cover", it must have a pushable piece on it.', {
    clashes: { pushable: 'it would cover itself' },
  }),
};

export const exitWrap: MazeSystem<typeof traits> = {
  name: 'exit-wrap',
  summary: 'The level is won once its goal is met. Leaving early wraps to the opposite edge.',
  traits,
  events: ['wrapped', 'won'],
  run(world) {
    if (world.status !== 'playing') return;
    const player = playerOf(world);
    const hasLeft = squareOf(world, player) === world.board.outside;
    if (hasLeft) cueExit(world, positionOf(world, player));
    if (world.turn.isWon || (hasLeft && mayLeave(world)) || isAllCovered(world))
      finish(world, 'won');
    else if (hasLeft) wrap(world, player);
  },
};

/** Whether stepping off the board would win the level. A room of Descent is left by a choice instead. */
export function mayLeave(world: MazeWorld): boolean {
  const { goal } = world.level.rules;
  if (world.level.drawn) return false;
  return goal === 'escape' || (goal === 'clear' && robotsOf(world).length === 0);
}

/** Whether a pushable piece is on the target's square. */
export function isCovered(world: MazeWorld, target: number): boolean {
  return findOn(world, squareOf(world, target), world.components.Pushable) !== 0;
}

/** Whether the goal is `cover`, and has been met. */
function isAllCovered(world: MazeWorld): boolean {
  if (world.level.rules.goal !== 'cover') return false;
  const targets = query(world, [world.components.Target]);
  for (const target of targets) if (!isCovered(world, target)) return false;
  return targets.length > 0;
}

/** Tells the view where the player stepped off. */
function cueExit(world: MazeWorld, outside: Point): void {
  cue(world, { type: 'exit', ...outside, direction: sideLeft(world, outside) });
}

/** Brings the player back on a free square of the opposite edge, or else the nearest to the one just left. */
function wrap(world: MazeWorld, player: number): void {
  const outside = positionOf(world, player);
  const direction = sideLeft(world, outside);
  const justLeft = clampToBoard(world, outside);
  const wrapped = oppositeEdge(world, outside, direction).find((point) => isFree(world, point));
  const place = wrapped ?? nearestFree(world, justLeft) ?? justLeft;
  moveTo(world, player, place);
  emit(world, { type: 'wrapped' });
  cue(world, { type: 'wrapped', ...place, direction });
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
