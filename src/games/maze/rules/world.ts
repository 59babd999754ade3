// The world of one maze level: its entities, its own values and its indexes.
import { createBitGrid, type BitGrid } from '../../../grid/bit-grid.ts';
import { createOccupancy, type Occupancy } from '../../../grid/occupancy.ts';
import type { Point, Size } from '../../../grid/square.ts';
import { choice } from '../../../kernel/components.ts';
import type { System } from '../../../kernel/game.ts';
import { newWorld, type Origin, type World } from '../../../kernel/world.ts';
import type { Dice } from './chance.ts';
import { specs, withoutImplied } from './components.ts';
import type { Crowd } from './crowd/crowd.ts';
import { boardSize, levelNumberOf } from './layout.ts';
import { kindsOf } from './pieces/kinds.ts';
import type { Room } from './rooms.ts';
import type { MazeLevel } from './schema.ts';
import { createVars, type Vars } from './vars.ts';

/** What a won level hands on to the next. */
export interface Carry {
  score: number;
  /** A puzzle has its own life, and passes these on untouched. */
  lives?: number;
  /** In an endless game: the room next door, the square to enter it by, and the way in. */
  door?: { room: Room; entrance: Point; facing: number };
}

/** What `reindex` works out from the entities, so that no system searches them for a square. */
interface Indexes {
  /** The squares that hold a wall. */
  walls: BitGrid;
  /** The squares from which an opening can be reached. */
  escapable: BitGrid;
  /** The squares that hold a robot. */
  robots: BitGrid;
  /** The robot on each of those squares. The other squares hold stale ids. */
  robotIds: Int32Array;
  /** The robots again, in a world that has enough of them for the faster path. */
  crowd: Crowd | undefined;
  /** The pieces that are not robots, by square, in a level that has pieces. */
  pieces: Occupancy | undefined;
}

export interface MazeWorld extends World<typeof specs, MazeLevel, Vars, Carry>, Size, Indexes {
  /** What was destroyed in this turn and has yet to explode: its serial number and its square. */
  exploding: (Point & { id: number })[];
  /** Only in a scratch world: decides the rolls in place of the seed. */
  dice: Dice | undefined;
}

export interface MazeSystem extends System<MazeWorld> {
  /** The types of event that it emits. */
  readonly events?: readonly string[];
}

/** The first turn replaces the empty list before anything is added to it. */
const TURN_START = { exploding: [], dice: undefined };

/** The indexes of an empty board. */
function createIndexes(size: Size, level: MazeLevel): Indexes {
  return {
    walls: createBitGrid(size),
    escapable: createBitGrid(size),
    robots: createBitGrid(size),
    robotIds: new Int32Array(size.width * size.height),
    crowd: undefined,
    pieces: level.pieces && createOccupancy(size),
  };
}

/** The components, with the level's own letters for the inspector to show. */
function specsOf(level: MazeLevel): typeof specs {
  return { ...specs, Piece: { letter: choice(kindsOf(level).map(({ letter }) => letter)) } };
}

/** It has no entities yet. A scratch world may be smaller than its level's board. */
export function createMazeWorld(
  origin: Origin<MazeLevel, Carry>,
  size = boardSize(origin.level),
): MazeWorld {
  const { level, stage } = origin;
  const options = {
    specs: specsOf(level),
    vars: createVars(),
    score: stage.carry?.score,
    levelNumber: levelNumberOf(level, stage.number),
    scenery: 'Wall' as const,
    hashedMask: withoutImplied,
  };
  return newWorld(origin, options, { ...size, ...createIndexes(size, level), ...TURN_START });
}
