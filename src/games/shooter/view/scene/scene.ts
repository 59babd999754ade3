// Star Run's picture: a few layers, each one draw call however much is on the field.
import { createAtlas } from '../../../../platform/graphics/atlas.ts';
import { Batch } from '../../../../platform/graphics/batch.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { calm } from '../../../../platform/settings.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import type { Point } from '../../rules/geometry.ts';
import { FIELD } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { PIXEL, sheet } from '../art.ts';
import { drawBeams } from './beams.ts';
import { Effects } from './effects.ts';
import { drawFigures } from './figures.ts';
import { Lights } from './lights.ts';
import { Sky } from './sky.ts';

export class Scene {
  readonly #play: Play<ShooterWorld>;
  readonly #sky: Sky;
  readonly #figures: Batch;
  readonly #lights: Lights;
  readonly #effects: Effects;
  /** Whether the last change was a tick in which things moved. */
  #moved = false;

  /** Sets up the picture of `play` on `stage`. */
  constructor(play: Play<ShooterWorld>, stage: Stage) {
    const atlas = createAtlas(sheet);
    stage.look({ x: 0, y: 0, ...FIELD });
    this.#play = play;
    this.#sky = new Sky(stage, atlas);
    this.#lights = new Lights(stage, 1);
    this.#figures = new Batch(stage, atlas, { pixel: PIXEL, order: 2 });
    this.#effects = new Effects(stage);
  }

  /** Takes in the world after `change`. */
  show(change: Change): void {
    const { world, off } = this.#play.run;
    this.#moved = change === 'tick' && world.status === 'playing' && !off.includes('move');
    if (change === 'start' || change === 'jump') this.#effects.clear();
    if (change !== 'tick') return;
    for (const event of [...world.events, ...world.cues]) this.#effects.add(event);
  }

  /** Draws the world `alpha` of the way through its last tick, and a drag's `target`. Returns whether effects move. */
  draw(alpha: number, target?: Point): boolean {
    const { world } = this.#play.run;
    const lag = this.#moved && !this.#play.paused.peek() ? 1 - alpha : 0;
    const travel = calm.peek() ? 0 : world.tick - lag;
    const flashOf = this.#effects.flashOf.bind(this.#effects);
    this.#sky.draw(world, travel);
    drawFigures({ batch: this.#figures, world, calm: calm.peek(), flashOf });
    if (target) this.#figures.add({ sprite: 'reticle', ...target, alpha: 0.5, glow: 0 });
    this.#figures.glide = 1 - lag;
    this.#lights.clear(travel);
    drawBeams(this.#lights, world, lag);
    this.#effects.draw(this.#lights);
    return this.#effects.alive;
  }
}
