// The world of one maze level: its entities, its own values and its indexes.
import { createBitGrid, type BitGrid } from '../../../grid/bit-grid.ts';
import type { Point, Size } from '../../../grid/square.ts';
import { newWorld, type Origin, type World } from '../../../kernel/world.ts';
import { specs } from './components.ts';
import { boardSize, levelNumberOf } from './layout.ts';
import type { Room } from './rooms.ts';
import type { MazeLevel } from './schema.ts';
import { createWorkLists, type WorkLists } from './work-lists.ts';

/** What a won level hands on to the next. */
export interface Carry {
  score: number;
  lives: number;
  /** In an endless game: the room next door, the square to enter it by, and the way in. */
  door?: { room: Room; entrance: Point; facing: number };
}

export interface Vars {
  /** Where the player started the level. */
  entrance: Point;
  robotsAtStart: number;
  /** The turns since the level began or a life was lost, in a level that has the Hunter. */
  hunterClock: number;
}

export interface MazeWorld extends World<typeof specs, MazeLevel, Vars, Carry>, Size {
  /** The squares that hold a wall. */
  walls: BitGrid;
  /** The squares that hold a robot. */
  robots: BitGrid;
  /** The squares from which an opening can be reached. */
  escapable: BitGrid;
  lists: WorkLists;
}

/** A world with no entities yet, for the level, stage and seed in `origin`. */
export function createMazeWorld(origin: Origin<MazeLevel, Carry>): MazeWorld {
  const { level, stage } = origin;
  const size = boardSize(level);
  const world = newWorld(origin, {
    specs,
    vars: { entrance: { x: 0, y: 0 }, robotsAtStart: 0, hunterClock: 0 },
    score: stage.carry?.score,
    levelNumber: levelNumberOf(level, stage.number),
  });
  const [walls, robots, escapable] = [size, size, size].map(createBitGrid);
  return Object.assign(world, size, { walls, robots, escapable, lists: createWorkLists(0) });
}
