// The world of one maze level: its entities, its own values and its indexes.
import { createBitGrid, type BitGrid } from '../../../grid/bit-grid.ts';
import type { Point, Size } from '../../../grid/square.ts';
import { choice, type Values } from '../../../kernel/components.ts';
import type { System } from '../../../kernel/game.ts';
import { newWorld, type Origin, type World } from '../../../kernel/world.ts';
import { createBoard, type Board } from './board.ts';
import type { Dice } from './chance.ts';
import { baseSpecs } from './components.ts';
import type { Crowd } from './crowd/crowd.ts';
import type { RunCarry } from './descent/room.ts';
import { boardSize, levelNumberOf } from './layout.ts';
import { legendOf, type Legend } from './pieces/kinds.ts';
import type { Trait } from './pieces/trait.ts';
import { traitSpecs, traitsAmong, type TraitFlags } from './pieces/traits.ts';
import type { Room } from './rooms.ts';
import type { MazeLevel } from './schema.ts';
import { impliedIn } from './stored.ts';
import { createTrail, type Trail } from './trail.ts';
import { createTurn, type Turn } from './turn.ts';
import { upgradeSpecs } from './upgrades/list.ts';
import { createVars, type Vars } from './vars.ts';

type MazeSpecs = typeof baseSpecs & typeof traitSpecs & typeof upgradeSpecs;
export type Component = keyof MazeSpecs;
export type Components = Values<MazeSpecs>;

const SCENERY = ['Wall', 'Scenery'] as const;

/** What a won level hands on to the next. */
export interface Carry {
  score: number;
  /** A puzzle has its own life, and passes these on untouched. */
  lives?: number;
  /** In an endless game: the room next door, the square to enter it by, and the way in. */
  door?: { room: Room; entrance: Point; facing: number };
  descent?: RunCarry;
}

/** What `reindex` works out from the entities, so that no system searches them. */
interface Indexes {
  /** What is on each square. */
  board: Board;
  /** The squares that hold a wall, and those that hold a robot. */
  walls: BitGrid;
  robots: BitGrid;
  /** The squares from which an opening can be reached. */
  escapable: BitGrid;
  /** The plain robots, in a world that has enough of them for the faster path. */
  crowd: Crowd | undefined;
  /** The traits that the level's kinds have, or that an edit has brought in. */
  traits: TraitFlags;
}

export interface MazeWorld extends World<MazeSpecs, MazeLevel, Vars, Carry>, Size, Indexes {
  readonly legend: Legend;
  /** What the systems leave for each other within one turn. */
  readonly turn: Turn;
  /** Every move of this turn, in order. */
  readonly trail: Trail;
  /** Only in a scratch world: decides the rolls in place of the seed. */
  dice: Dice | undefined;
}

export interface MazeSystem<
  Traits extends Record<string, Trait> = Record<never, Trait>,
> extends System<MazeWorld> {
  /** The traits that it acts on, by their keys in a level file. */
  readonly traits?: Traits;
  /** The types of event that it emits. */
  readonly events?: readonly string[];
}

/** The indexes of an empty board. */
function createIndexes(size: Size, { kinds }: Legend): Indexes {
  return {
    board: createBoard(size),
    walls: createBitGrid(size),
    robots: createBitGrid(size),
    escapable: createBitGrid(size),
    crowd: undefined,
    traits: traitsAmong(kinds),
  };
}

/** The components, with the level's own letters for the inspector to show. */
function specsOf({ kinds }: Legend): MazeSpecs {
  const Piece = { letter: choice(kinds.map(({ letter }) => letter)) };
  return { ...baseSpecs, Piece, ...traitSpecs, ...upgradeSpecs };
}

/** It has no entities yet. A scratch world may be smaller than its level's board. */
export function createMazeWorld(
  origin: Origin<MazeLevel, Carry>,
  size = boardSize(origin.level),
): MazeWorld {
  const { level, stage } = origin;
  const legend = legendOf(level);
  const levelNumber = levelNumberOf(level, stage.number);
  const start = { vars: createVars(), score: stage.carry?.score, levelNumber };
  const storage = { specs: specsOf(legend), scenery: SCENERY, implied: impliedIn(level) };
  const own = { legend, turn: createTurn(), trail: createTrail(), dice: undefined };
  const indexes = createIndexes(size, legend);
  return newWorld(origin, { ...start, ...storage }, { ...size, ...indexes, ...own });
}
