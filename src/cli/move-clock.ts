// Timing a bot in its worker. The command is told of each call first, so that it can stop one that hangs.
import { formatNumber } from '../kernel/limits.ts';
import type { Action, Run } from '../kernel/run.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import type { Phase, Timer } from './player-module.ts';
import type { Notify } from './worker.ts';

/** How far a game has got. */
export interface GameProgress {
  outcome: Outcome;
  /** Those since the last note. */
  actions: Action[];
  /** The moves that the bot has chosen, and the time that they took together. */
  moves: number;
  ms: number;
}

/** An empty note says that the bot's call has returned. */
export interface ClockNote {
  /** The call that is about to be made. */
  phase?: Phase;
  progress?: GameProgress;
}

const LEAST_LOAD_MS = 10_000;
/** Loading a module, and making its player for a game, may each take as long as this many moves. */
const SET_UP_MOVES = 10;

const PHASE_NAMES = { load: 'loading', create: 'the default export', move: 'the move' };

/** How long a call may take. */
export function timeLimit(phase: Phase, moveMs: number): number {
  if (phase === 'move') return moveMs;
  return Math.max(SET_UP_MOVES * moveMs, phase === 'load' ? LEAST_LOAD_MS : 0);
}

/** The reason that a game fails with, when a call outlasts its limit. */
export function tooSlow(phase: Phase, moveMs: number): string {
  const limit = formatNumber(timeLimit(phase, moveMs));
  return `${PHASE_NAMES[phase]} took longer than ${limit} ms; --move-ms sets the limit`;
}

/** Times one game. Only the bot's own time counts, not that of the rules or of making its state. */
export class MoveClock {
  readonly #run: Run;
  readonly #moveMs: number;
  readonly #notify: Notify<ClockNote>;
  #actionsSent = 0;
  #moves = 0;
  #ms = 0;

  constructor(run: Run, moveMs: number, notify: Notify<ClockNote>) {
    this.#run = run;
    this.#moveMs = moveMs;
    this.#notify = notify;
  }

  /** Throws for a call that returns too late. */
  readonly timer: Timer = async (phase, call): Promise<Awaited<ReturnType<typeof call>>> => {
    await this.report(phase);
    const began = performance.now();
    const result = await call();
    const ms = performance.now() - began;
    await this.#notify({});
    if (ms > timeLimit(phase, this.#moveMs)) throw new Error(tooSlow(phase, this.#moveMs));
    if (phase !== 'move') return result;
    this.#moves++;
    this.#ms += ms;
    return result;
  };

  /** Tells the command how far the game has got, and which call comes next, if one does. */
  report(phase?: Phase): Promise<void> {
    const run = this.#run;
    const actions = run.log.slice(this.#actionsSent);
    this.#actionsSent = run.log.length;
    const progress = { outcome: outcomeOf(run), actions, moves: this.#moves, ms: this.#ms };
    return this.#notify({ phase, progress });
  }
}
