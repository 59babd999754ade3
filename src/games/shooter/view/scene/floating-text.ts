// Words that rise from the field for a moment: the points of a kill, and the name of a power-up.
import { clamp, type Point } from '../../../../grid/square.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { FIELD, type PowerUp } from '../../rules/tuning.ts';
import { PIXEL, POWER_COLOURS } from './art.ts';

interface Label extends Point {
  /** Letters that the sheet has as `glyph-` sprites. */
  text: string;
  tint: string;
  pixel: number;
  /** When it starts, on the stage's clock. */
  born: number;
}

const SECONDS = 0.9;
const MOST = 32;
/** A label keeps this far from the edges of the field, and rises as far. */
const MARGIN = 56;

export class FloatingText {
  readonly #stage: Stage;
  readonly #batch: Batch;
  #labels: Label[] = [];

  /** The text is drawn above the figures. */
  constructor(scene: Scene) {
    this.#stage = scene.stage;
    this.#batch = scene.addBatch({ order: 3, glow: 0 });
  }

  /** Drops every label. */
  clear(): void {
    this.#labels = [];
  }

  /** Only a pick-up, or a kill that scores, has a label. */
  add({ type, what, points, ...at }: GameEvent): void {
    if (this.#labels.length >= MOST || (type !== 'collected' && !points)) return;
    const x = clamp(at.x as number, MARGIN, FIELD.width - MARGIN);
    const y = clamp((at.y as number) - 30, MARGIN + 20, FIELD.height);
    const look = points
      ? { text: `${points as number}`, tint: '#fff3c4', pixel: PIXEL }
      : { text: what as string, tint: POWER_COLOURS[what as PowerUp], pixel: PIXEL * 1.5 };
    this.#labels.push({ ...look, x, y, born: this.#stage.time });
  }

  /** Draws the labels as they are now. */
  draw(): void {
    const now = this.#stage.time;
    this.#labels = this.#labels.filter(({ born }) => now - born < SECONDS);
    this.#batch.clear();
    for (const label of this.#labels) this.#write(label, 1 - (now - label.born) / SECONDS);
  }

  /** It rises and fades as `left` goes from 1 to 0. */
  #write({ text, x, y, tint, pixel }: Label, left: number): void {
    const look = { y: y - MARGIN * (1 - left * left), tint, alpha: Math.min(1, left * 3) };
    this.#batch.text(text, { ...look, x, width: 3 * pixel }, 4 * pixel);
  }
}
