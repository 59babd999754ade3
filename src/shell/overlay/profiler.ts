// Watching a run's systems as they work: how long each takes, and what it leaves behind.
import { entityCount } from '../../kernel/entities.ts';
import type { Game, System } from '../../kernel/game.ts';
import type { Run } from '../../kernel/run.ts';
import { takeSnapshot, type Snapshot } from '../../kernel/snapshot.ts';
import type { GameEvent, World } from '../../kernel/world.ts';
import { capitalise } from '../../ui/wording.ts';
import { kindOf, type EntityNamer } from './entity.ts';
import { notingQueries, type QueryLog } from './queries.ts';

/** How many of a system's times are kept. */
export const SAMPLES = 48;

/** Above this many entities the world is not copied after each system, and only totals and checksums are known. */
export const MOST_COMPARED = 5000;

/** A world at one moment of a tick. */
export interface WorldSample {
  entities: number;
  nextSerial: number;
  events: number;
  cues: number;
  score: number;
  snapshot?: Snapshot;
  /** In place of a snapshot: a checksum of each component's values. */
  sums?: Record<string, number>;
}

/** A stretch of a tick: one system's turn, or one round of that. */
export interface Report {
  before: WorldSample;
  after: WorldSample;
}

/** One system's turn in a tick, so far. Most have one round. */
export interface SystemReport extends Report {
  rounds: Report[];
}

export interface Profiler {
  /** Each system's latest times in milliseconds, oldest first. */
  readonly times: Map<string, number[]>;
  readonly nameOf: EntityNamer;
  readonly queries: QueryLog;
  /** Each tick has a list of events of its own, which tells whose `reports` these are. */
  events?: GameEvent[];
  reports: Map<string, SystemReport>;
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
  const { nextSerial, score, events, cues } = world;
  const entities = entityCount(world);
  const totals = { entities, nextSerial, events: events.length, cues: cues.length, score };
  if (entities <= MOST_COMPARED) return { ...totals, snapshot: takeSnapshot(world) };
  const stores = Object.entries(world.components);
  return {
    ...totals,
    sums: Object.fromEntries(stores.map(([name, store]) => [name, checksum(store)])),
  };
}

/** Adds a round to the system's report for this tick. Its rounds' times make one sample. */
function addRound({ times, reports }: Profiler, name: string, round: Report, ms: number): void {
  const rounds = [...(reports.get(name)?.rounds ?? []), round];
  const samples = [...(times.get(name) ?? [])];
  samples.push(rounds.length > 1 ? samples.pop()! + ms : ms);
  times.set(name, samples.slice(-SAMPLES));
  reports.set(name, { before: rounds[0].before, after: round.after, rounds });
}

/** Times a system's `work`, notes its queries, and reads the world before and after it. */
function observe(profiler: Profiler, system: System, world: World, work: () => void): void {
  if (profiler.events !== world.events)
    Object.assign(profiler, { reports: new Map(), latest: undefined });
  const before = profiler.latest ?? read(world);
  const start = performance.now();
  notingQueries(profiler.queries, system, world, work);
  const ms = performance.now() - start;
  profiler.latest = read(world);
  profiler.events = world.events;
  addRound(profiler, system.name, { before, after: profiler.latest }, ms);
}

/** It has seen nothing yet. */
export function createProfiler(game: Game): Profiler {
  /** The game's name for an entity, capitalised like a component's; or else its kind. */
  const nameOf: EntityNamer = (world, components) => {
    const name = game.entityName?.(world, components) || kindOf(components);
    return capitalise(name);
  };
  return { nameOf, times: new Map(), queries: new Map(), reports: new Map() };
}

/** Sees every system that runs from now on. Returns a function that ends this. */
export function startProfiling(profiler: Profiler, run: Run): () => void {
  const earlier = run.probe;
  run.probe = (system, world) =>
    observe(profiler, system, world, () => (earlier ? earlier(system, world) : system.run(world)));
  return () => (run.probe = earlier);
}

/** A system's report for the present tick, if it was seen to run. */
export function reportOf(profiler: Profiler, world: World, name: string): SystemReport | undefined {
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
