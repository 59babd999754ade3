// Keeping the indexes of walls, robots and pieces true to the entities.
import { add, createBitGrid, remove, sameSquares } from '../../../grid/bit-grid.ts';
import { reachable } from '../../../grid/flood.ts';
import { occupy, vacate } from '../../../grid/occupancy.ts';
import { attach } from '../../../kernel/entities.ts';
import {
  BIT,
  IMPLIED_TRAITS,
  withoutImplied,
  type Component,
  type Components,
} from './components.ts';
import { crowdFor } from './crowd/crowd.ts';
import { leaveCrowd } from './crowd/rows.ts';
import { openingsOf } from './layout.ts';
import { has, piecesOf, robotsOf, wallsOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** The number of the square that an entity is on. */
export function squareOf({ components: { Position }, width }: MazeWorld, eid: number): number {
  return Position.y[eid] * width + Position.x[eid];
}

/** Notes a robot or a piece as being on its square. Other things are in no index. */
export function addToIndex(world: MazeWorld, eid: number): void {
  const square = squareOf(world, eid);
  if (has(world, eid, BIT.Robot)) {
    add(world.robots, square);
    world.robotIds[square] = eid;
  } else if (has(world, eid, BIT.Piece)) occupy(world.pieces!, square, eid);
}

/** Undoes `addToIndex`, before the entity moves or goes. */
export function removeFromIndex(world: MazeWorld, eid: number): void {
  if (has(world, eid, BIT.Robot)) {
    remove(world.robots, squareOf(world, eid));
    if (world.crowd) leaveCrowd(world, world.crowd, squareOf(world, eid));
  } else if (has(world, eid, BIT.Piece)) vacate(world.pieces!, squareOf(world, eid), eid);
}

/** Rebuilds the grids that follow from the walls. While none has moved, `world.walls` stays the same object. */
function reindexWalls(world: MazeWorld): void {
  const walls = createBitGrid(world);
  for (const wall of wallsOf(world)) add(walls, squareOf(world, wall));
  if (sameSquares(walls, world.walls)) return;
  world.walls = walls;
  world.escapable = reachable(walls, openingsOf(walls));
}

/** The first entry of `IMPLIED_TRAITS` that matches, if any does. */
function impliedTraitsOf(mask: number): Components | undefined {
  return Object.entries(IMPLIED_TRAITS).find(([kind]) => mask & BIT[kind as Component])?.[1];
}

/** Adds the implied traits to entities that lack them, as all do in the checkpoints of the first release. */
function addImpliedTraits(world: MazeWorld): void {
  const { masks } = world.tables;
  for (let eid = 0; eid < masks.length; eid++) {
    const mask = masks[eid];
    if (mask === 0 || mask !== withoutImplied(mask) || mask & BIT.Piece) continue;
    const implied = impliedTraitsOf(mask);
    if (implied) attach(world, eid, implied);
  }
}

/** Rebuilds the indexes, after anything but a system has changed the entities. */
export function reindex(world: MazeWorld, { sameScenery } = { sameScenery: false }): void {
  if (!sameScenery) {
    addImpliedTraits(world);
    reindexWalls(world);
  }
  world.robots.words.fill(0);
  world.pieces?.first.fill(0);
  // A scratch world is filled only from copies, so it never has a crowd, even before it gets its dice.
  if (world.crowd || !sameScenery) world.crowd = crowdFor(world);
  if (world.crowd) return;
  for (const eid of world.pieces ? piecesOf(world) : robotsOf(world)) addToIndex(world, eid);
}
