// Timing the product and its baselines on one board. They take turns, so that a busy machine slows all alike.
import { robotsOf } from '../../src/games/maze/rules/queries.ts';
import type { MazeWorld } from '../../src/games/maze/rules/world.ts';
import { perform } from '../../src/kernel/actions.ts';
import type { Run } from '../../src/kernel/run.ts';
import { runProbe } from '../run-probe.ts';
import { mean, median, spreadOf, timed, type Spread } from '../statistics.ts';
import { BASELINES } from './baselines/list.ts';
import { playTurn, startMatch } from './baselines/match.ts';
import type { Memory } from './memory-probe.ts';
import { LONG_GAME_FROM, startTrial, type Trial } from './product.ts';

/** The milliseconds of one turn. */
export interface Sample {
  tick: number;
  total: number;
  systems: Record<string, number>;
  baselines: Record<string, number>;
  robots: number;
  lostLife: boolean;
}

/** The mean milliseconds a turn of the product and of each baseline, from one turn to another. */
export interface Stretch {
  from: number;
  to: number;
  turn: number;
  baselines: Record<string, number>;
}

/** What was measured at one number of robots. Times are in milliseconds, and spreads are of the opening. */
export interface Result {
  robots: number;
  turn: Spread;
  systems: Record<string, Spread>;
  baselines: Record<string, Spread>;
  opening: Stretch;
  longGame: Stretch;
  robotsPerSecond: number;
  /** The median turn that lost a life, over the median of the others. */
  lostLifeRatio: number;
  memory: Memory;
}

/** Plays and times one turn of `run`. */
function sampleTurn(run: Run<MazeWorld>): Omit<Sample, 'baselines'> {
  const systems: Record<string, number> = {};
  const robots = robotsOf(run.world).length;
  run.probe = (system, world) => (systems[system.name] = timed(() => system.run(world)));
  const total = timed(() => perform(run, 'fire'));
  const lostLife = run.world.events.some(({ type }) => type === 'player-hit');
  return { tick: run.world.tick, total, systems, robots, lostLife };
}

/**
 * A sample for each turn of `trial`. The baselines play the whole rules, so they sit out if a system is off.
 * The libraries play only the opening: a long game would take them minutes.
 */
export function sampleTrial(trial: Trial): Sample[] {
  const run = startTrial(trial);
  const rivals = trial.off.length > 0 ? [] : Object.entries(BASELINES);
  const matches = rivals.map(([name, swarm]) => ({ name, match: startMatch(run.world, swarm) }));
  globalThis.gc?.();
  const samples = Array.from({ length: trial.longTurns ?? trial.turns }, (_, turn) => {
    const playing = matches.filter(({ name }) => turn < trial.turns || name === 'floor');
    const times = playing.map(({ name, match }) => [name, timed(() => playTurn(match))] as const);
    return { ...sampleTurn(run), baselines: Object.fromEntries(times) };
  });
  for (const { match } of matches) match.swarm.dispose?.();
  return samples;
}

/** The spread of each of the times in `records`, by name. */
function spreadsOf(records: Record<string, number>[]): Record<string, Spread> {
  const names = Object.keys(records[0]);
  return Object.fromEntries(
    names.map((name) => [name, spreadOf(records.map((times) => times[name]))]),
  );
}

/** The means of the `samples` from turn `from` to turn `to`, for the baselines that played them all. */
function stretchOf(samples: Sample[], from: number, to: number): Stretch {
  const within = samples.filter(({ tick }) => tick >= from && tick <= to);
  const baselines = Object.keys(within.at(-1)?.baselines ?? {}).map(
    (name) => [name, mean(within.map((sample) => sample.baselines[name]))] as const,
  );
  const turn = mean(within.map(({ total }) => total));
  return { from, to, turn, baselines: Object.fromEntries(baselines) };
}

/** The median turn that lost a life, over the median of the others. */
function lostLifeRatioOf(samples: Sample[]): number {
  const [costly, ordinary] = [true, false].map((lost) =>
    median(samples.filter(({ lostLife }) => lostLife === lost).map(({ total }) => total)),
  );
  return costly / ordinary;
}

/** The result of `trial`, from the samples of `all` its turns. */
export function resultOf(trial: Trial, all: Sample[]): Result {
  const samples = all.filter(({ tick }) => tick <= trial.turns);
  return {
    robots: trial.robots,
    turn: spreadOf(samples.map(({ total }) => total)),
    systems: spreadsOf(samples.map(({ systems }) => systems)),
    baselines: spreadsOf(samples.map(({ baselines }) => baselines)),
    robotsPerSecond: median(samples.map(({ robots, total }) => (1000 * robots) / total)),
    opening: stretchOf(all, 1, trial.turns),
    longGame: stretchOf(all, LONG_GAME_FROM, trial.longTurns ?? trial.turns),
    lostLifeRatio: lostLifeRatioOf(samples),
    memory: runProbe('memory-probe', JSON.stringify(trial)) as Memory,
  };
}
