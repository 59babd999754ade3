// Plays each round out in time: what the bars and the caption show, and when events take effect.
import { signal } from '@preact/signals';
import type { DuelEvent } from '../rules/events.ts';
import { ROUND_MS, type Fighters, type Round } from './round.ts';

/** What the player has been shown so far. While a round is in the air it has no `events`. */
interface Shown {
  fighters: Fighters;
  events?: readonly DuelEvent[];
}

export class RoundPlayer {
  /** The milliseconds into the round. */
  time = Infinity;
  readonly shown;
  /** The boss's picks that have been shown in this fight, by the number of their round. */
  readonly seen = signal<readonly (string | null)[]>([]);

  /** Starts at the end of the given round. `onImpact` hears of each later one as it takes effect. */
  constructor(
    public round: Round,
    readonly onImpact: (round: Round) => void,
  ) {
    this.shown = signal<Shown>(round);
  }

  /** Jumps to the round's end, with no impact. `picks` are the boss's up to there. */
  cutTo(round: Round, picks = this.seen.peek()): void {
    this.seen.value = picks;
    this.round = round;
    this.time = Infinity;
    this.#reveal();
  }

  /** A round that is still in the air takes effect first. */
  begin(round: Round): void {
    this.advance(Math.max(0, ROUND_MS.impact - this.time));
    this.shown.value = { fighters: this.round.fighters };
    this.round = round;
    this.time = 0;
  }

  /** In milliseconds. Passing the impact shows the result. */
  advance(elapsed: number): void {
    const inTheAir = this.time < ROUND_MS.impact;
    this.time += elapsed;
    if (!inTheAir || this.time < ROUND_MS.impact - 1e-6) return;
    this.time = Math.max(this.time, ROUND_MS.impact);
    this.#reveal();
    this.onImpact(this.round);
  }

  /** Shows how the round came out. */
  #reveal(): void {
    const { number, fighters } = this.round;
    const seen = this.seen.peek().slice(0, number);
    seen[number] = fighters.boss.pick;
    this.seen.value = seen;
    this.shown.value = this.round;
  }
}
