// The bitECS world of one level, with the fields that every game has.
import { createWorld, registerComponents } from 'bitecs';
import { createStores, type Specs, type Stores } from './components.ts';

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

/**
 * A game extends this with its indexes: anything that `Game.reindex` can work out from the rest.
 * Only the entities and the progress are saved, rewound and hashed.
 */
export interface World<S extends Specs = Specs, Level = unknown, Vars = object, Carry = unknown>
  extends Origin<Level, Carry>, Progress<Vars> {
  /** The `level` of the state. Chance depends on it. */
  readonly levelNumber: number;
  readonly specs: S;
  readonly components: Stores<S>;
  /** Each entity's serial number. Unlike its id it is never reused, and is the same in every replay. */
  serial: Uint32Array;
  /** This tick's hints for the view, such as where a spark flies. They are no part of the state. */
  cues: GameEvent[];
}

export interface WorldOptions<S extends Specs, Vars> {
  specs: S;
  vars: Vars;
  score?: number;
  levelNumber?: number;
}

const FIRST_CAPACITY = 256;

/** An empty world at tick 0, made from `origin` with the components and values in `options`. */
export function newWorld<S extends Specs, Level, Vars, Carry>(
  origin: Origin<Level, Carry>,
  { specs, vars, score = 0, levelNumber = origin.stage.number }: WorldOptions<S, Vars>,
): World<S, Level, Vars, Carry> {
  const components = createStores(specs, FIRST_CAPACITY);
  const serial = new Uint32Array(FIRST_CAPACITY);
  const entities = { specs, components, serial, nextSerial: 1 };
  const turn = { tick: 0, status: 'playing' as Status, input: '', events: [], cues: [] };
  const world = createWorld({ ...origin, ...entities, ...turn, levelNumber, score, vars });
  registerComponents(world, Object.values(components));
  return world;
}

/** Ends the level of `world` with `status`, and says so in an event. */
export function finish(world: World, status: 'won' | 'lost'): void {
  world.status = status;
  world.events.push({ type: status });
}
