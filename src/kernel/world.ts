// The bitECS world of one level, with the fields that every game has.
import { createStores, type Column, type Specs, type Stores, type Values } from './components.ts';
import { openTables, type Tables } from './tables.ts';

export type Status = 'playing' | 'won' | 'lost';

/** Something that happened in a tick. Plain JSON. */
export interface GameEvent {
  type: string;
  [detail: string]: unknown;
}

/** A level's place in a run (from 1), and what the level before handed on. Plain JSON. */
export interface Stage<Carry = unknown> {
  number: number;
  carry?: Carry;
}

/** What a world is made from. */
export interface Origin<Level = unknown, Carry = unknown> {
  readonly level: Level;
  readonly stage: Stage<Carry>;
  readonly seed: number;
  /** Set for a run that was recorded under earlier rules, which it goes on following. */
  readonly olderRules?: number;
}

/** All that changes in a world, apart from its entities. Plain JSON. */
export interface Progress<Vars = object> {
  tick: number;
  status: Status;
  score: number;
  nextSerial: number;
  /** This tick's move. */
  input: string;
  /** This tick's events, which the state shows. */
  events: GameEvent[];
  /** The game's own values that belong to no entity. */
  vars: Vars;
}

/** How the kernel gets at a world's entities. */
interface Storage {
  readonly tables: Tables;
  /** The cache of `columnsOf`. */
  readonly columns: (Column[] | undefined)[];
  readonly scenery: readonly string[];
  readonly implied?: Implied;
}

/**
 * Given the names of an entity's components, those that go without saying, with their usual values.
 * They add nothing to a hash, and a checkpoint that lacks them gets them. So a later release can give
 * an old kind of entity new components.
 */
export type Implied = (names: readonly string[]) => Values<Specs> | undefined;

/**
 * A game extends this with its indexes: anything that `Game.reindex` can work out from the rest.
 * Only the entities and the progress are saved, rewound and hashed.
 */
export interface World<S extends Specs = Specs, Level = unknown, Vars = object, Carry = unknown>
  extends Origin<Level, Carry>, Progress<Vars>, Storage {
  /** The `level` of the state. Chance depends on it. */
  readonly levelNumber: number;
  readonly specs: S;
  readonly components: Stores<S>;
  /** Each entity's serial number. Unlike its id it is never reused, and is the same in every replay. */
  serial: Uint32Array;
  /** This tick's hints for the view, such as where a spark flies. They are no part of the state. */
  cues: GameEvent[];
  /** The names of the systems that are switched off in this tick, for one that runs others. */
  off: readonly string[];
}

export interface WorldOptions<S extends Specs, Vars> {
  specs: S;
  vars: Vars;
  score?: number;
  levelNumber?: number;
  /** The components of entities that no system adds, changes or removes. Copies leave those out. */
  scenery?: readonly (keyof S & string)[];
  implied?: Implied;
}

const FIRST_CAPACITY = 256;

/** Empty, at tick 0. Give the game's own fields here: added later, they would slow every read of the world. */
export function newWorld<S extends Specs, Level, Vars, Carry, Own extends object>(
  origin: Origin<Level, Carry>,
  options: WorldOptions<S, Vars>,
  own = {} as Own,
): World<S, Level, Vars, Carry> & Own {
  const { specs, vars, score = 0, levelNumber = origin.stage.number } = options;
  const components = createStores(specs, FIRST_CAPACITY);
  const entities = { specs, components, serial: new Uint32Array(FIRST_CAPACITY), nextSerial: 1 };
  const turn = { tick: 0, status: 'playing' as Status, input: '', events: [], cues: [], off: [] };
  const progress = { ...turn, levelNumber, score, vars };
  const { scenery = [], implied } = options;
  const storage = { ...openTables(components, FIRST_CAPACITY), columns: [], scenery, implied };
  return { olderRules: undefined, ...origin, ...entities, ...progress, ...storage, ...own };
}

/** Tells one level of a run from the next. Neither number does alone: one file may give many rooms, or two files one number. */
export function levelId({ stage, levelNumber }: World): string {
  return `${stage.number}/${levelNumber}`;
}

/** Ends the level, and says so in an event. */
export function finish(world: World, status: 'won' | 'lost'): void {
  world.status = status;
  world.events.push({ type: status });
}
