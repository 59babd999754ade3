// A run: a game's levels, a seed and the actions so far. The page, the command and the server share it.
import type { Edit, Game, LevelFile, System } from './game.ts';
import type { History } from './history.ts';
import { complete, type Job } from './job.ts';
import { LIMITS } from './limits.ts';
import { systemsFor } from './tick.ts';
import type { Stage, World } from './world.ts';

/** What fixes a run before its first action. */
export interface Plan {
  /** A shipped mode's id, or `custom`. */
  mode: string;
  levels: readonly LevelFile[];
  seed: number;
  /** The level that it starts on, from 1. */
  start: number;
}

/** A move (one tick), going on to the next level, a new set of systems switched off, or an edit. */
export type Action = string | { type: 'advance' } | { type: 'switch'; off: string[] } | Edit;

/** Help that a run declares, since a replay cannot see it. */
export type Assist = 'undo' | 'hint' | 'bot' | 'imported';

export interface Run<W extends World = World> {
  readonly game: Game<W>;
  readonly plan: Plan;
  world: W;
  /** The names of the systems that are switched off. */
  off: readonly string[];
  /** A switch asked for in the middle of a tick. It waits for a tick's end, or for the next new action. */
  queuedOff?: string[];
  /** Every action, those that were undone included. */
  log: Action[];
  /** How many of them have been applied. */
  position: number;
  /** The ticks so far, over all levels. */
  ticks: number;
  /** In the middle of a tick, the index of the next system. */
  cursor?: number;
  /** The rounds that this system has already run, if it works in rounds. */
  round?: number;
  readonly assists: Set<Assist>;
  /** The checkpoints, in a run that can be rewound. */
  history?: History;
  /** An undo or a redo that is being done in slices. Until it ends the world is in pieces, and takes no action. */
  pendingSeek?: Job;
  /** Runs each system in the kernel's place, for a caller who wants to time it or see what it does. */
  probe?(system: System<W>, world: W): void;
}

/** Sets a level up. Past the last file the files come round again. */
export function* openStage<W extends World>(
  game: Game<W>,
  plan: Plan,
  stage: Stage,
  olderRules?: number,
): Job<W> {
  const level = game.schema.parse(plan.levels[(stage.number - 1) % plan.levels.length]);
  const world = game.createWorld({ level, stage, seed: plan.seed, olderRules });
  const job = game.populate(world);
  if (job) yield* job;
  return world;
}

/** Gives the run a new world, of one of its levels. */
export function* enterStage(run: Run, stage: Stage): Job {
  run.world = yield* openStage(run.game, run.plan, stage, run.world.olderRules);
}

/** Sets a run up in slices. Its levels must have been checked. */
export function* prepareRun<W extends World>(
  game: Game<W>,
  plan: Plan,
  olderRules?: number,
): Job<Run<W>> {
  const world = yield* openStage(game, plan, { number: plan.start }, olderRules);
  return { game, plan, world, off: [], log: [], position: 0, ticks: 0, assists: new Set() };
}

/** The same at once. */
export function startRun<W extends World>(game: Game<W>, plan: Plan): Run<W> {
  return complete(prepareRun(game, plan));
}

/** The reason, if a new run's plan starts past the last file. Only an endless game has levels there. */
export function missingLevel({ game, world, plan: { start, levels } }: Run): string | undefined {
  const goesOn = start > levels.length && game.next(world, levels.length);
  const last = goesOn ? LIMITS.amount : levels.length;
  return start > last ? `there is no level ${start}; the last is ${last}` : undefined;
}

/** Those of the present level, in order, whether switched on or off. */
export function systemsOf<W extends World>({ game, world }: Run<W>): System<W>[] {
  return systemsFor(game.systems, world);
}

/** Nothing unless the level is won, and is not the last. */
export function nextStage({ game, world, plan }: Run): Stage | undefined {
  return world.status === 'won' ? game.next(world, plan.levels.length) : undefined;
}

/** Lost, or won with no level to follow. */
export function isOver(run: Run): boolean {
  return run.world.status !== 'playing' && !nextStage(run);
}
