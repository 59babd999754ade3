// Short animations that are drawn afresh on each frame, and then forgotten.
import type { Stage } from './stage.ts';

/** Draws one frame, given the share of the time that has passed. */
type Draw = (done: number) => void;

export class Tweens {
  #tweens: { start: number; seconds: number; draw: Draw }[] = [];

  /** Make them with `Scene.addTweens`. Those that wait count toward the limit. */
  constructor(
    readonly stage: Stage,
    readonly limit: number,
  ) {}

  /** True for one that is still delayed, too. */
  get active(): boolean {
    return this.#tweens.length > 0;
  }

  /** Both times are in seconds, by the stage's clock. */
  add(delay: number, seconds: number, draw: Draw): void {
    if (this.#tweens.length >= this.limit) return;
    this.#tweens.push({ start: this.stage.time + delay, seconds, draw });
  }

  /** In the order added. Clear the layers that they draw on first. */
  draw(): void {
    const now = this.stage.time;
    this.#tweens = this.#tweens.filter(({ start, seconds }) => now < start + seconds);
    for (const { start, seconds, draw } of this.#tweens) {
      if (now >= start) draw((now - start) / seconds);
    }
  }

  /** They end with no last frame. */
  clear(): void {
    this.#tweens = [];
  }
}
