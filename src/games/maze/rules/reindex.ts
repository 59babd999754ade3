// Building the indexes anew, after anything but a system has changed the entities.
import { add, createBitGrid, sameSquares } from '../../../grid/bit-grid.ts';
import { reachable } from '../../../grid/flood.ts';
import { Not, query } from '../../../kernel/ecs.ts';
import type { IndexUpdates } from '../../../kernel/game.ts';
import { addToIndex, createBoard, removeFromIndex } from './board.ts';
import { crowdFor, FEWEST_ROBOTS, tryCrowd } from './crowd/crowd.ts';
import { holdsStores } from './crowd/arena.ts';
import { isInCrowd } from './crowd/rows.ts';
import { openingsOf } from './edges.ts';
import { playerOf, robotsOf, squareOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** Rebuilds the grids that follow from the walls. While none has moved, `world.walls` stays the same object. */
export function reindexWalls(world: MazeWorld): void {
  const walls = createBitGrid(world);
  for (const wall of query(world, [world.components.Wall])) add(walls, squareOf(world, wall));
  if (sameSquares(walls, world.walls)) return;
  world.walls = walls;
  world.escapable = reachable(walls, openingsOf(walls));
}

/** Lists everything but the walls afresh. Many plain robots form a crowd, unless a test says otherwise. */
export function reindexBoard(world: MazeWorld, form = crowdFor): void {
  const { Piece, Robot, Flying } = world.components;
  world.board = createBoard(world);
  world.robots.words.fill(0);
  const crowd = (world.crowd = form(world));
  const robots = robotsOf(world);
  const others = [query(world, [Piece, Not(Robot)]), query(world, [Flying]), [playerOf(world)]];
  for (let i = 0; i < robots.length; i++)
    if (!crowd || !isInCrowd(crowd, robots[i])) addToIndex(world, robots[i]);
  for (const eid of others.flat()) addToIndex(world, eid);
  world.board.loners = lonersOf(world);
  world.trail.hasGaps = true;
}

/** How many robots are in no crowd. */
function lonersOf(world: MazeWorld): number {
  return world.crowd ? world.crowd.loners.size : robotsOf(world).length;
}

/** Forms the crowd again if the stores have outgrown its memory, or if many robots have come since. */
export function regroup(world: MazeWorld): void {
  const { crowd, board } = world;
  const tooMany = FEWEST_ROBOTS + 2 * board.loners + (crowd ? crowd.ids.length >> 4 : 0);
  const isOutgrown = crowd && !holdsStores(crowd.arena, world);
  if (isOutgrown || lonersOf(world) > tooMany) reindexBoard(world, crowd ? tryCrowd : crowdFor);
}

/** A copy brings the steps of its last turn, which are in no trail. */
export const indexUpdates: IndexUpdates<MazeWorld> = {
  remove: removeFromIndex,
  add(world, eid) {
    addToIndex(world, eid);
    world.trail.hasGaps ||= world.components.Step.direction[eid] !== 0;
  },
};
