// Plays each round out in time: what the bars and the caption show, and when events take effect.
import { signal } from '@preact/signals';
import type { DuelEvent } from '../rules/events.ts';
import { BEATS, type Fighters, type Round } from './round.ts';

/** What the player has been shown so far. While a round is in the air it has no `events`. */
export interface Shown {
  fighters: Fighters;
  events?: readonly DuelEvent[];
}

export class Director {
  round: Round;
  /** The milliseconds into the round. */
  time = Infinity;
  readonly shown;
  readonly #onImpact: (round: Round) => void;

  /** Starts at the end of `round`. `onImpact` hears of each later round as it takes effect. */
  constructor(round: Round, onImpact: (round: Round) => void) {
    this.round = round;
    this.shown = signal<Shown>(round);
    this.#onImpact = onImpact;
  }

  /** Goes straight to the end of `round`. */
  cutTo(round: Round): void {
    this.round = this.shown.value = round;
    this.time = Infinity;
  }

  /** Starts to play `round`. One that is still in the air takes effect first. */
  begin(round: Round): void {
    this.advance(Math.max(0, BEATS.impact - this.time));
    this.shown.value = { fighters: this.round.fighters };
    this.round = round;
    this.time = 0;
  }

  /** Moves the round on by `elapsed` milliseconds. */
  advance(elapsed: number): void {
    const inTheAir = this.time < BEATS.impact;
    this.time += elapsed;
    if (!inTheAir || this.time < BEATS.impact - 1e-6) return;
    this.time = Math.max(this.time, BEATS.impact);
    this.shown.value = this.round;
    this.#onImpact(this.round);
  }
}
