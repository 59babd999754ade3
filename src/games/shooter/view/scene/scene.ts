// Star Run's picture: a few layers, each one draw call however much is on the field.
import type { Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Scene } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { FIELD } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { PIXEL, SHEET } from './art.ts';
import { drawBeams } from './beams.ts';
import { Effects } from './effects.ts';
import { drawFigures } from './figures.ts';
import { FloatingText } from './floating-text.ts';
import { Lights } from './lights.ts';
import { outroOf, outroProgress, type Outro, type OutroProgress } from './outro.ts';
import { Background } from './background.ts';

export class ShooterScene extends Scene {
  readonly #play: Play<ShooterWorld>;
  readonly #sky: Background;
  readonly #figures: Batch;
  readonly #lights: Lights;
  readonly #effects: Effects;
  readonly #texts: FloatingText;
  /** Whether the last change was a tick in which things moved. */
  #moved = false;
  #outro?: Outro;

  /** The camera never moves: it shows the whole field. */
  constructor(play: Play<ShooterWorld>, stage: Stage) {
    super(stage, { sheet: SHEET, pixel: PIXEL });
    stage.look({ x: 0, y: 0, ...FIELD });
    this.#play = play;
    this.#sky = new Background(this);
    this.#lights = new Lights(stage, 1);
    this.#figures = this.addBatch({ order: 2 });
    this.#effects = new Effects(this);
    this.#texts = new FloatingText(this);
  }

  /** Whether the level's last scene is playing. */
  get closing(): boolean {
    return !!this.#outro && this.stage.time < this.#outro.start + this.#outro.length;
  }

  /** A tick starts its effects, and a jump or a new level drops them. */
  show(change: Change): void {
    const { world, off } = this.#play.run;
    const ended = change === 'tick' && world.status !== 'playing';
    this.#moved = change === 'tick' && !ended && !off.includes('move');
    this.#outro = ended ? outroOf(world, this.stage.time) : undefined;
    for (const layer of [this.#effects, this.#texts]) {
      if (change === 'start' || change === 'jump') layer.clear();
      if (change === 'tick') for (const event of [...world.events, ...world.cues]) layer.add(event);
    }
  }

  /** `target` is a drag's. Returns whether effects are moving. */
  // oxlint-disable-next-line max-lines-per-function -- one frame, a layer after another
  draw(alpha: number, target?: Point): boolean {
    const { world } = this.#play.run;
    const { ticks, flight } = this.#beyond(alpha);
    const still = reducedMotion.peek();
    const travel = still ? 0 : world.tick + ticks;
    const flashOf = this.#effects.flashOf.bind(this.#effects);
    this.#sky.draw(world, travel, still ? 0 : flight);
    drawFigures({ batch: this.#figures, world, reducedMotion: still, flashOf, flight });
    if (target) this.#figures.add({ sprite: 'reticle', ...target, alpha: 0.5, glow: 0 });
    this.#figures.glide = 1 + ticks;
    this.#lights.clear(travel);
    if (!this.#outro) drawBeams(this.#lights, world, -ticks);
    this.#effects.draw(this.#lights);
    this.#texts.draw();
    return this.#effects.alive || this.closing;
  }

  /** The picture's offset from the last tick: behind it while interpolating, or past it in the outro. */
  #beyond(alpha: number): OutroProgress {
    if (this.#outro) return outroProgress(this.#outro, this.stage.time);
    return { ticks: this.#moved && !this.#play.paused.peek() ? alpha - 1 : 0, flight: 0 };
  }
}
