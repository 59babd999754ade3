// The sparks and shakes of a tick's events.
import type { Point } from '../../../../grid/square.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import { palette, PIXEL } from './art.ts';
import type { Figure } from './figures.ts';

const CONFETTI = ['#ffd84a', '#ffffff', '#3ef0ff', '#ff86d2', '#5cff8f'];
/** The most parts of one snake that throw sparks, and the seconds that a wave takes along them. */
const WAVE = { parts: 60, seconds: 0.6 };

/** The apple bursts, just as the head gets there. */
export function biteEffect(scene: Scene, square: Point): void {
  const { sheet, apple } = palette();
  const motion = { ...middle(square), delay: 0.05, life: 0.5 };
  scene.particles.shatter(sheet, 'apple', { ...motion, size: 1.5 * PIXEL, reach: 1.6, fall: 0.5 });
  scene.particles.burst({ ...motion, size: 0.2, reach: 3, count: 12, colours: [apple, '#ffd84a'] });
}

/** Sparks draw the eye to it. */
export function newAppleEffect(scene: Scene, square: Point): void {
  const colours = ['#ffffff', palette().apple];
  scene.particles.burst({ ...middle(square), size: 0.18, reach: 1.8, count: 18, colours });
}

/** A shake, a burst at the nose, and sparks down the body. */
export function crashEffect(scene: Scene, figure: Figure): void {
  const impact = along(middle(figure.body[0]), figure.direction, 0.5);
  const motion = { size: 0.28, reach: 5, life: 0.9, count: 70 };
  scene.particles.burst({ ...impact, ...motion, colours: ['#ffffff', '#ffd84a', '#ff8a3c'] });
  sparkAlong(scene, figure, [palette().snakes[figure.player - 1].colour]);
  scene.stage.shake(0.5);
}

/** From head to tail; by default confetti. A long snake throws sparks from only some of its squares. */
export function sparkAlong(scene: Scene, { body }: Figure, colours = CONFETTI): void {
  const stride = Math.ceil(body.length / WAVE.parts);
  for (let i = 0; i < body.length; i += stride) {
    const motion = { size: 0.24, reach: 2, fall: 1, delay: (WAVE.seconds * i) / body.length };
    scene.particles.burst({ ...middle(body[i]), ...motion, life: 0.8, count: 14, colours });
  }
}
