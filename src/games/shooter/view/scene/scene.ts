// Star Run's picture: a few layers, each one draw call however much is on the field.
import type { Point } from '../../../../grid/square.ts';
import type { Run } from '../../../../kernel/run.ts';
import { areaOf } from '../../../../platform/graphics/area.ts';
import { Scene, type Change } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { FIELD } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { PIXEL, SHEET } from './art.ts';
import { Background } from './background.ts';
import { drawBeams } from './beams.ts';
import { playEffect } from './effects.ts';
import { drawFigures } from './figures.ts';
import { Lights } from './lights.ts';
import { outroAt, type Outro } from './outro.ts';

export class ShooterScene extends Scene<ShooterWorld> {
  readonly background = new Background(this);
  readonly lights = new Lights(this.stage, 1);
  readonly figures = this.addBatch({ order: 2 });
  readonly letters = this.addBatch({ order: 3, glow: 0 });
  readonly blasts = this.addTweens(48);
  readonly labels = this.addTweens(32);
  /** When each serial number last flashed from a hit. */
  readonly flashes = new Map<number, number>();
  /** As of the last frame; nothing unless a tick has ended the level. */
  outro?: Outro;
  /** Whether the last change was a tick in which things moved. */
  #moved = false;
  #endedAt?: number;

  /** The camera never moves: it shows the whole field. */
  constructor(stage: Stage, run: Run<ShooterWorld>) {
    super(stage, run, { sheet: SHEET, pixel: PIXEL });
    stage.area = areaOf(FIELD);
  }

  /** Whether the level's last scene is playing. */
  get inOutro(): boolean {
    return this.#endedAt !== undefined && !this.outro?.isOver;
  }

  /** A tick starts its effects and, if it ends the level, the outro. */
  show(change: Change): void {
    super.show(change);
    const { world, off } = this.run;
    const ended = change === 'tick' && world.status !== 'playing';
    this.#moved = change === 'tick' && !ended && !off.includes('move');
    this.#endedAt = ended ? this.stage.time : undefined;
    this.outro = undefined;
    if (change === 'start' || change === 'jump') this.flashes.clear();
    if (change !== 'tick') return;
    for (const event of [...world.events, ...world.cues]) playEffect(this, event);
  }

  /** The picture trails the last tick by `1 - alpha`, or runs past it in the outro. `target` is a drag's. */
  // oxlint-disable-next-line max-lines-per-function -- one frame, a layer after another
  draw(alpha: number, target?: Point): boolean {
    if (this.#endedAt !== undefined)
      this.outro = outroAt(this.world, this.stage.time - this.#endedAt);
    const { outro } = this;
    const ticks = outro?.ticks ?? (this.#moved ? alpha - 1 : 0);
    const scroll = reducedMotion.peek() ? 0 : this.world.tick + ticks;
    this.background.draw(this.world, scroll, reducedMotion.peek() ? 0 : (outro?.flight ?? 0));
    drawFigures(this);
    if (target) this.figures.add({ sprite: 'reticle', ...target, alpha: 0.5, glow: 0 });
    this.figures.glide = 1 + ticks;
    this.lights.clear(scroll);
    if (!outro) drawBeams(this.lights, this.world, -ticks);
    this.blasts.draw();
    this.letters.clear();
    this.labels.draw();
    return this.animating || this.inOutro;
  }
}
