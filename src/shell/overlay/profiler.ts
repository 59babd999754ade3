// Watching a run's systems as they work: how long each takes, and what it leaves behind.
import { entityCount } from '../../kernel/entities.ts';
import type { Game, System } from '../../kernel/game.ts';
import type { Run } from '../../kernel/run.ts';
import { takeSnapshot, type Snapshot } from '../../kernel/snapshot.ts';
import type { GameEvent, World } from '../../kernel/world.ts';
import { capitalise } from '../../ui/wording.ts';
import { kindOf, type EntityNamer } from './entity.ts';

/** How many of a system's times are kept. */
export const SAMPLES = 48;

/** Above this many entities the world is not copied after each system, and only totals and checksums are known. */
export const MOST_COMPARED = 5000;

/** A world at one moment of a tick. */
export interface WorldSample {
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
  before: WorldSample;
  after: WorldSample;
}

export interface Profiler {
  /** Each system's latest times in milliseconds, oldest first. */
  readonly times: Map<string, number[]>;
  readonly nameOf: EntityNamer;
  /** Each tick has a list of events of its own, which tells whose `reports` these are. */
  events?: GameEvent[];
  reports: Map<string, Report>;
  latest?: WorldSample;
}

/** Changes when any value does, even by a small fraction. */
function checksum(store: Record<string, ArrayLike<number>>): number {
  let sum = 0;
  for (const values of Object.values(store)) {
    for (let i = 0; i < values.length; i++) sum = (Math.imul(sum, 31) + values[i] * 1021) | 0;
  }
  return sum;
}

/** A snapshot of a small world, or checksums of a large one. */
function read(world: World): WorldSample {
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

/** Times a system's `work`, and reads the world before and after it. */
function observe(profiler: Profiler, system: System, world: World, work: () => void): void {
  if (profiler.events !== world.events)
    Object.assign(profiler, { reports: new Map(), latest: undefined });
  const before = profiler.latest ?? read(world);
  const start = performance.now();
  work();
  const ms = performance.now() - start;
  const earlier = profiler.times.get(system.name) ?? [];
  profiler.times.set(system.name, [...earlier.slice(1 - SAMPLES), ms]);
  profiler.latest = read(world);
  profiler.events = world.events;
  profiler.reports.set(system.name, { before, after: profiler.latest });
}

/** Without a game, entities are named by their components alone. */
export function createProfiler(game?: Game): Profiler {
  /** The game's name for an entity, capitalised like a component's; or else its kind. */
  const nameOf: EntityNamer = (world, components) => {
    const name = game?.entityName?.(world, components) || kindOf(components);
    return capitalise(name);
  };
  return { nameOf, times: new Map(), reports: new Map() };
}

/** Sees every system that runs from now on. Returns a function that ends this. */
export function startProfiling(profiler: Profiler, run: Run): () => void {
  const earlier = run.probe;
  run.probe = (system, world) =>
    observe(profiler, system, world, () => (earlier ? earlier(system, world) : system.run(world)));
  return () => (run.probe = earlier);
}

/** A system's report for the present tick, if it was seen to run. */
export function reportOf(profiler: Profiler, world: World, name: string): Report | undefined {
  return profiler.events === world.events ? profiler.reports.get(name) : undefined;
}

/** The events that one system emitted. */
export function eventsOf({ before, after }: Report, world: World): GameEvent[] {
  return world.events.slice(before.events, after.events);
}

/** 0 for an empty list. */
export function mean(times: readonly number[]): number {
  return times.reduce((sum, ms) => sum + ms, 0) / (times.length || 1);
}
