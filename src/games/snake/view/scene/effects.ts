// The sparks and shakes of a tick's events.
import type { Point } from '../../../../grid/square.ts';
import { Particles } from '../../../../platform/graphics/particles.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { palette, PIXEL } from './art.ts';
import type { Figure } from './figures.ts';

const CONFETTI = ['#ffd84a', '#ffffff', '#3ef0ff', '#ff86d2', '#5cff8f'];
/** The most parts of one snake that throw sparks, and the seconds that a wave takes along them. */
const WAVE = { parts: 60, seconds: 0.6 };

export class Effects {
  readonly sparks: Particles;

  readonly #stage: Stage;

  /** Adds effects to `stage`. */
  constructor(stage: Stage) {
    this.#stage = stage;
    this.sparks = new Particles(stage);
  }

  /** Bursts the apple on `square`, as the head gets there. */
  bite(square: Point): void {
    const { sheet, apple } = palette();
    const motion = { ...middle(square), delay: 0.05, life: 0.5 };
    this.sparks.shatter(sheet, 'apple', { ...motion, size: 1.5 * PIXEL, reach: 1.6, fall: 0.5 });
    this.sparks.burst({ ...motion, size: 0.2, reach: 3, count: 12, colours: [apple, '#ffd84a'] });
  }

  /** Points out the new apple on `square`. */
  sprout(square: Point): void {
    const colours = ['#ffffff', palette().apple];
    this.sparks.burst({ ...middle(square), size: 0.18, reach: 1.8, count: 18, colours });
  }

  /** Shakes the board for the crash of `figure`, and sends sparks down its body. */
  crash(figure: Figure): void {
    const impact = along(middle(figure.body[0]), figure.direction, 0.5);
    const motion = { size: 0.28, reach: 5, life: 0.9, count: 70 };
    this.sparks.burst({ ...impact, ...motion, colours: ['#ffffff', '#ffd84a', '#ff8a3c'] });
    this.#wave(figure, [palette().snakes[figure.player - 1].colour]);
    this.#stage.shake(0.5);
  }

  /** Throws confetti from `figure`, which has won. */
  cheer(figure: Figure): void {
    this.#wave(figure, CONFETTI);
  }

  /** Sends a wave of sparks in `colours` along `figure`. */
  #wave({ body }: Figure, colours: readonly string[]): void {
    const stride = Math.ceil(body.length / WAVE.parts);
    for (let i = 0; i < body.length; i += stride) {
      const motion = { size: 0.24, reach: 2, fall: 1, delay: (WAVE.seconds * i) / body.length };
      this.sparks.burst({ ...middle(body[i]), ...motion, life: 0.8, count: 14, colours });
    }
  }
}
