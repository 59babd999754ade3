// What the library's `step` and `fork` cost beside a bare turn, and whether dropped forks are freed.
import { maze } from '../../src/games/maze/rules/game.ts';
import { perform } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { formatNumber } from '../../src/kernel/limits.ts';
import { startRun, type Plan } from '../../src/kernel/run.ts';
import { openBranch } from '../../src/library/branch.ts';
import { GameSession } from '../../src/library/game-session.ts';
import { modeLevels } from '../../src/server/shipped.ts';
import { median, rounded, timed } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

const ROOM = 5;
const ROUNDS = 40;
const DROPPED_FORKS = 1_000_000;

interface Script {
  plan: Plan;
  moves: string[];
}

/** The bot's moves through the room, so that what is timed is real play. */
function scriptOf(plan: Plan): Script {
  const run = startRun(maze, plan);
  const choose = botFor(run);
  while (run.world.status === 'playing' && run.ticks < 500) perform(run, choose());
  return { plan, moves: run.log as string[] };
}

/** A library game at the room's tick 0. */
function sessionOf(plan: Plan): GameSession {
  return new GameSession(openBranch(startRun(maze, plan)));
}

/** Each sets a room up, and gives the work to time for one move. */
const WAYS: Record<string, (plan: Plan) => (move: string) => unknown> = {
  turn(plan) {
    const run = startRun(maze, plan);
    return (move) => perform(run, move);
  },
  step(plan) {
    const game = sessionOf(plan);
    return (move) => game.step(move);
  },
  forkAndStep(plan) {
    let game = sessionOf(plan);
    return (move) => (game = game.fork()).step(move);
  },
};

/** The microseconds that each way takes for a move: the median over rounds in which they take turns. */
function measure(scripts: Script[]): Record<string, number> {
  const moveCount = scripts.flatMap(({ moves }) => moves).length;
  const rounds = Array.from({ length: ROUNDS }, () =>
    Object.values(WAYS).map((setUp) => {
      const games = scripts.map(({ plan, moves }) => ({ play: setUp(plan), moves }));
      return (
        (1000 * timed(() => games.forEach(({ play, moves }) => moves.forEach(play)))) / moveCount
      );
    }),
  );
  return Object.fromEntries(
    Object.keys(WAYS).map((way, i) => [way, median(rounds.map((round) => round[i]))]),
  );
}

/** In bytes, after a collection. */
function memoryInUse(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that stay in use after many forks have each made a move and been dropped. */
function retainedBytes(plan: Plan): number {
  const game = sessionOf(plan);
  const before = memoryInUse();
  for (let made = 0; made < DROPPED_FORKS; made++) game.fork().step('fire');
  const retained = memoryInUse() - before;
  game.step('wait'); // keeps the parent alive until here
  return retained;
}

/** A fork's cost includes its first step's, beyond that of any other step. */
function tableOf({ turn, step, forkAndStep }: Record<string, number>, retained: number): Table {
  const fork = forkAndStep - step;
  const keptLabel = `kept after ${formatNumber(DROPPED_FORKS)} dropped forks (KiB)`;
  return {
    title: `The library, in room ${ROOM} of the campaign`,
    columns: ['Measure', 'Measured', 'Bare turns', 'At most'],
    rows: [
      ['a bare turn (µs)', rounded(turn), '1', ''],
      ['step (µs)', ...[step, step / turn, 2].map(rounded)],
      ['fork (µs)', ...[fork, fork / turn, 20].map(rounded)],
      [keptLabel, rounded(retained / 1024), '', ''],
    ],
  };
}

export const library: Suite = {
  summary: "the library's step and fork, against a bare turn",
  async run({ seed, games = 20 }, progress) {
    const levels = await modeLevels(maze, maze.modes[0], 'levels');
    const plan = { mode: 'campaign', levels, seed, start: ROOM };
    progress('timing');
    const scripts = Array.from({ length: games }, (_, i) =>
      scriptOf({ ...plan, seed: (seed + i) >>> 0 }),
    );
    const microseconds = measure(scripts);
    progress('dropping forks');
    const retained = retainedBytes(plan);
    return { figures: { microseconds, retained }, tables: [tableOf(microseconds, retained)] };
  },
};
