// One game of a comparison, as the command sees it: it follows the worker, and stops a bot that hangs.
import { describeProblem, InputError, messageOf } from '../kernel/problems.ts';
import type { Action } from '../kernel/run.ts';
import { timeLimit, tooSlow, type ClockNote } from './move-clock.ts';
import { momentOf, type Outcome } from './outcome.ts';
import type { Phase } from './player-module.ts';
import type { GameRequest } from './player-tasks.ts';
import type { TaskWorker } from './pool.ts';

export interface TimedGame {
  /** Of a failed game, how it stood then. */
  outcome: Outcome;
  log: Action[];
  /** The moves that the bot chose, and the time that they took together. */
  moves: number;
  ms: number;
  /** Why the game failed, as a line that names the bot, the seed and the tick. */
  failure?: string;
  /** The last call into the bot's code. */
  phase?: Phase;
}

/** A call that returns late fails by itself. This is the extra wait before its worker is stopped. */
const GRACE_MS = 100;

/** A game that has not begun. */
export function unplayedGame(seed: number, level: number): TimedGame {
  const outcome: Outcome = { seed, status: 'playing', score: 0, level, tick: 0, ticks: 0 };
  return { outcome, log: [], moves: 0, ms: 0 };
}

/** Gives a function to call with each note's phase. It stops the worker if no note follows in time. */
function watchdog(worker: TaskWorker, moveMs: number): (phase?: Phase) => void {
  let timeout: NodeJS.Timeout | undefined;
  let lastLook: NodeJS.Immediate | undefined;
  return (phase) => {
    clearTimeout(timeout);
    clearImmediate(lastLook);
    if (!phase) return;
    // If the command itself was held up, a note may be waiting. Node reads it before an immediate.
    timeout = setTimeout(
      () => (lastLook = setImmediate(() => worker.stop(tooSlow(phase, moveMs)))),
      timeLimit(phase, moveMs) + GRACE_MS,
    );
  };
}

/** Adds what a note tells to the game. Gives the phase of the call that it announces, if any. */
function follow(game: TimedGame, { phase, progress }: ClockNote): Phase | undefined {
  if (!progress) return undefined;
  const { actions, ...figures } = progress;
  game.log.push(...actions);
  Object.assign(game, figures, { phase: phase ?? game.phase });
  return phase;
}

/** A module's own errors say where the game stood. Any other is told that here. */
function describeFailure(name: string, game: TimedGame, error: unknown): string {
  if (error instanceof InputError && error.problems[0].file) return error.message;
  const when = game.phase === 'load' ? 'this player cannot be loaded' : momentOf(game.outcome);
  return describeProblem({ file: name, message: `${when}: ${messageOf(error)}` });
}

type TimedRequest = GameRequest & { moveMs: number };

/** Never rejects: whatever the bot does fails this game alone. */
export async function playTimedGame(
  worker: TaskWorker,
  name: string,
  request: TimedRequest,
): Promise<TimedGame> {
  const game = unplayedGame(request.plan.seed, request.plan.start);
  const awaitNext = watchdog(worker, request.moveMs);
  await worker
    .run('playGame', request, (note) => awaitNext(follow(game, note)))
    .catch((error: unknown) => (game.failure = describeFailure(name, game, error)))
    .finally(awaitNext);
  return game;
}
