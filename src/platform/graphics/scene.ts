// The base of every game's scene: its atlas, its sprite layers, its particles and its tweens.
import type { Size } from '../../grid/square.ts';
import type { Run } from '../../kernel/run.ts';
import type { World } from '../../kernel/world.ts';
import { settings } from '../settings.ts';
import { createAtlas, repaintAtlas, type Atlas } from './atlas.ts';
import { Batch, type BatchOptions } from './batch.ts';
import { Particles } from './particles.ts';
import { recoloured, type Sheet } from './sheet.ts';
import type { Stage } from './stage.ts';
import { Tweens } from './tweens.ts';

/**
 * How the world came to differ: by one `tick` (animate it, and sound its events), by one `system`
 * of an open tick, by the `start` of a level, or by a `jump` (undo, scrubbing, an edit, a resumed save).
 */
export type Change = 'tick' | 'system' | 'start' | 'jump';

export interface SceneOptions {
  sheet: Sheet;
  /** The units that a pixel of the art takes (1). */
  pixel?: number;
  /** What replaces the sheet's colours in high contrast. */
  contrastColours?: Sheet['palette'];
  /** Particles are drawn above layers of a lower order (100). */
  particleOrder?: number;
  /** For a `BoardScene`: a board up to this size is shown whole, however small the screen. */
  wholeUpTo?: Size;
}

export class Scene<W extends World = World> {
  readonly particles: Particles;
  readonly #atlas: Atlas;
  #sheet: Sheet;
  readonly #tweens: Tweens[] = [];

  /** The stage frees all of it when it is cleared. */
  constructor(
    readonly stage: Stage,
    readonly run: Run<W>,
    readonly options: SceneOptions,
  ) {
    const { sheet, contrastColours, particleOrder } = options;
    this.particles = new Particles(stage, particleOrder);
    this.#sheet = sheet;
    this.#atlas = createAtlas(sheet);
    if (contrastColours) this.#followContrast(sheet, recoloured(sheet, contrastColours));
  }

  /** Another object on each level. */
  get world(): W {
    return this.run.world;
  }

  /** Whether effects or a shake need more frames. */
  get animating(): boolean {
    return this.particles.alive || this.#tweens.some(({ active }) => active) || this.stage.shaking;
  }

  /** Each batch is one draw call. */
  addBatch(options: BatchOptions = {}): Batch {
    return new Batch(this.stage, this.#atlas, { pixel: this.options.pixel, ...options });
  }

  /** While `limit` of them are under way, new ones are dropped. */
  addTweens(limit = Infinity): Tweens {
    this.#tweens.push(new Tweens(this.stage, limit));
    return this.#tweens.at(-1)!;
  }

  /** A start or a jump ends the effects under way. A game's scene adds its own work to this. */
  show(change: Change): void {
    if (change === 'start' || change === 'jump') this.clearEffects();
  }

  /** Changes the art, as for a level that brings its own. Fill every batch again afterwards. */
  protected useSheet(sheet: Sheet): void {
    if (sheet !== this.#sheet) repaintAtlas(this.#atlas, sheet);
    this.#sheet = sheet;
  }

  /** A scene that has effects of its own extends this. */
  protected clearEffects(): void {
    this.particles.clear();
    for (const tweens of this.#tweens) tweens.clear();
  }

  /** Repaints the atlas before the first frame after the setting has changed. */
  #followContrast(usual: Sheet, highContrast: Sheet): void {
    this.stage.beforeRender.add(() =>
      this.useSheet(settings.peek().highContrast ? highContrast : usual),
    );
  }
}
