// The base of every game's scene: its atlas, its sprite layers and its particles.
import { settings } from '../settings.ts';
import { createAtlas, repaintAtlas, type Atlas } from './atlas.ts';
import { Batch, type BatchOptions } from './batch.ts';
import { Particles } from './particles.ts';
import { recoloured, type Sheet } from './sheet.ts';
import type { Stage } from './stage.ts';

export interface SceneOptions {
  sheet: Sheet;
  /** The units that a pixel of the art takes (1). */
  pixel?: number;
  /** What replaces the sheet's colours in high contrast. */
  contrastColours?: Sheet['palette'];
  /** Particles are drawn above layers of a lower order (100). */
  particleOrder?: number;
}

export class Scene {
  readonly stage: Stage;
  readonly particles: Particles;
  readonly #atlas: Atlas;
  readonly #pixel?: number;

  /** The stage frees all of it when it is cleared. */
  constructor(stage: Stage, { sheet, pixel, contrastColours, particleOrder }: SceneOptions) {
    this.stage = stage;
    this.particles = new Particles(stage, particleOrder);
    this.#atlas = createAtlas(sheet);
    this.#pixel = pixel;
    if (contrastColours) this.#followContrast(sheet, recoloured(sheet, contrastColours));
  }

  /** Whether particles or a shake need more frames. */
  get animating(): boolean {
    return this.particles.alive || this.stage.shaking;
  }

  /** Each batch is one draw call. */
  addBatch(options: BatchOptions = {}): Batch {
    return new Batch(this.stage, this.#atlas, { pixel: this.#pixel, ...options });
  }

  /** Repaints the atlas before the first frame after the setting has changed. */
  #followContrast(usual: Sheet, highContrast: Sheet): void {
    let shown = usual;
    this.stage.beforeRender.add(() => {
      const wanted = settings.peek().highContrast ? highContrast : usual;
      if (wanted !== shown) repaintAtlas(this.#atlas, wanted);
      shown = wanted;
    });
  }
}
