// The 3, 2, 1 that holds a game still before it moves.
import { signal } from '@preact/signals';
import type { Play } from '../../../ui/game-view.ts';
import { SOUNDS } from './audio/sounds.ts';

const FROM = 3;
const BEAT_MS = 500;

export class Countdown {
  /** The number on show; 0 while there is none. */
  readonly number = signal(0);
  #timer?: ReturnType<typeof setTimeout>;

  /** It stops by itself when the play ends. */
  constructor(readonly play: Play) {
    play.lifetime.addEventListener('abort', () => this.stop());
  }

  /** Holds the game, and counts from the top. */
  start(): void {
    this.play.hold('countdown', true);
    this.#beat(FROM);
  }

  /** Stops counting, and lets go of the game. */
  stop(): void {
    clearTimeout(this.#timer);
    this.number.value = 0;
    this.play.hold('countdown', false);
  }

  /** Shows and sounds a number; at 0, lets the game go. */
  #beat(number: number): void {
    clearTimeout(this.#timer);
    this.number.value = number;
    this.play.sound(number > 0 ? SOUNDS.countdownBeep : SOUNDS.countdownGo);
    if (number > 0) this.#timer = setTimeout(() => this.#beat(number - 1), BEAT_MS);
    else this.stop();
    if (number === 0) this.play.announce('Go');
  }
}
