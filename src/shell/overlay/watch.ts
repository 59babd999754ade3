// Watching a run's systems as they work: how long each takes, and what it leaves behind.
import { entityCount } from '../../kernel/entities.ts';
import type { System } from '../../kernel/game.ts';
import type { Run } from '../../kernel/run.ts';
import { takeSnapshot, type Snapshot } from '../../kernel/snapshot.ts';
import type { GameEvent, World } from '../../kernel/world.ts';

/** How many of a system's times are kept. */
export const SAMPLES = 48;

/** Above this many entities the world is not copied after each system, and only totals and checksums are known. */
export const MOST_COMPARED = 5000;

/** A world at one moment of a tick. */
export interface Reading {
  entities: number;
  nextSerial: number;
  events: number;
  score: number;
  snapshot?: Snapshot;
  /** In place of a snapshot: a checksum of each component's values. */
  sums?: Record<string, number>;
}

/** One system's turn in a tick. */
export interface Report {
  before: Reading;
  after: Reading;
}

export interface Watch {
  /** Each system's latest times in milliseconds, oldest first. */
  readonly times: Map<string, number[]>;
  /** Each tick has a list of events of its own, which tells whose `reports` these are. */
  events?: GameEvent[];
  reports: Map<string, Report>;
  latest?: Reading;
}

/** A number that changes when a value in `store` does, even by a small fraction. */
function checksum(store: Record<string, ArrayLike<number>>): number {
  let sum = 0;
  for (const values of Object.values(store)) {
    for (let i = 0; i < values.length; i++) sum = (Math.imul(sum, 31) + values[i] * 1021) | 0;
  }
  return sum;
}

/** A reading of `world` as it stands. */
function read(world: World): Reading {
  const { nextSerial, score, events } = world;
  const entities = entityCount(world);
  const totals = { entities, nextSerial, events: events.length, score };
  if (entities <= MOST_COMPARED) return { ...totals, snapshot: takeSnapshot(world) };
  const stores = Object.entries(world.components);
  return {
    ...totals,
    sums: Object.fromEntries(stores.map(([name, store]) => [name, checksum(store)])),
  };
}

/** Adds `ms` to the times of the system `name` in `watch`. */
function noteTime({ times }: Watch, name: string, ms: number): void {
  times.set(name, [...(times.get(name) ?? []).slice(1 - SAMPLES), ms]);
}

/** Does `work`, which runs `system` on `world`, and notes in `watch` what came of it. */
function observe(watch: Watch, system: System, world: World, work: () => void): void {
  if (watch.events !== world.events)
    Object.assign(watch, { reports: new Map(), latest: undefined });
  const before = watch.latest ?? read(world);
  const start = performance.now();
  work();
  noteTime(watch, system.name, performance.now() - start);
  watch.latest = read(world);
  watch.events = world.events;
  watch.reports.set(system.name, { before, after: watch.latest });
}

/** A watch that has seen nothing yet. */
export function createWatch(): Watch {
  return { times: new Map(), reports: new Map() };
}

/** Has `watch` see every system that `run` runs. Returns a function that ends this. */
export function startWatching(watch: Watch, run: Run): () => void {
  const earlier = run.probe;
  run.probe = (system, world) =>
    observe(watch, system, world, () => (earlier ? earlier(system, world) : system.run(world)));
  return () => (run.probe = earlier);
}

/** What the system `name` did in the tick that `world` is at, if `watch` saw it run. */
export function reportOf(watch: Watch, world: World, name: string): Report | undefined {
  return watch.events === world.events ? watch.reports.get(name) : undefined;
}

/** The events of `world` that were emitted within `report`. */
export function eventsOf({ before, after }: Report, world: World): GameEvent[] {
  return world.events.slice(before.events, after.events);
}

/** The mean of `times`; 0 if there are none. */
export function mean(times: readonly number[]): number {
  return times.reduce((sum, ms) => sum + ms, 0) / (times.length || 1);
}
