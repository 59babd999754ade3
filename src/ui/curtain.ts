// Keeping the end screen back while the last explosion has the board.
import type { Play } from './game-view.ts';

export class Curtain {
  readonly #play: Pick<Play, 'hold'>;
  #timer?: ReturnType<typeof setTimeout>;

  /** A curtain for `play`. */
  constructor(play: Pick<Play, 'hold'>) {
    this.#play = play;
  }

  /** Keeps the ending off the screen for `milliseconds`. */
  delay(milliseconds: number): void {
    this.dispose();
    this.#play.hold('curtain', true);
    this.#timer = setTimeout(() => this.#play.hold('curtain', false), milliseconds);
  }

  /** Drops its timer. */
  dispose(): void {
    clearTimeout(this.#timer);
  }
}
