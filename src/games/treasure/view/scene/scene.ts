// Treasure Finder on the stage. It draws only what the rules show.
import { positionOf } from '../../../../grid/position.ts';
import { clamp, distance, type Point } from '../../../../grid/square.ts';
import type { Run } from '../../../../kernel/run.ts';
import { BoardScene } from '../../../../platform/graphics/board-scene.ts';
import type { Change } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { see } from '../../rules/bot/sight.ts';
import { currentPlayer, lastResult } from '../../rules/players.ts';
import type { TreasureWorld } from '../../rules/world.ts';
import { CONTRAST_COLOURS, PIXEL, SHEET } from './art.ts';
import { resultEffect } from './effects.ts';
import { drawFigures, spotsOf } from './figures.ts';
import { drawClues, drawBackground } from './background.ts';

const ART = { sheet: SHEET, pixel: PIXEL, contrastColours: CONTRAST_COLOURS };
const GLIDE_SECONDS = 0.12;
/** At the end the stones lift in a wave: its wait, its length, and the time that one stone takes. */
const WAVE_SECONDS = { wait: 0.45, length: 0.7, stone: 0.2 };

export class TreasureScene extends BoardScene<TreasureWorld> {
  readonly #tiles = this.addBatch({ glow: 0 });
  readonly #figures = this.addBatch({ order: 1 });
  /** Where the players are drawn, and where they were before the last tick. */
  #spots = { from: spotsOf(this.world), to: spotsOf(this.world) };
  #seenCount = 0;
  #tickedAt = -Infinity;
  #waving = false;

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, run: Run<TreasureWorld>) {
    super(stage, run, { ...ART, wholeUpTo: { width: 16, height: 16 } });
  }

  /** Only a tick is animated; any other change cuts to the new picture. */
  show(change: Change): void {
    super.show(change);
    const { world } = this;
    const ticked = change === 'tick';
    const spots = spotsOf(world);
    const seenCount = see(world).seen.size;
    const result = lastResult(world);
    if (ticked && result) resultEffect(this, result, seenCount > this.#seenCount);
    this.#seenCount = seenCount;
    this.#spots = { from: ticked ? this.#spots.to : spots, to: spots };
    this.#tickedAt = ticked ? this.stage.time : -Infinity;
    this.#waving = ticked && world.status !== 'playing' && !reducedMotion.peek();
    this.follow(positionOf(world, currentPlayer(world)), !ticked);
  }

  /** Returns whether anything is moving. */
  draw(now: number): boolean {
    const { wait, length, stone } = WAVE_SECONDS;
    const since = this.stage.time - this.#tickedAt;
    if (this.#waving) this.repaint();
    this.#waving &&= since < wait + length + stone;
    const area = this.frame(this.world.boardInfo, now);
    if (area) {
      drawBackground(this.#tiles, this.world, area, (square) => this.#lift(square, since));
      drawFigures(this.#figures, this.world, this.#spots.from);
      drawClues(this.#figures, this.world);
    }
    this.#figures.glide = Math.min(1, since / GLIDE_SECONDS);
    return this.animating || this.#waving || since < GLIDE_SECONDS;
  }

  /** From 0 to 1. At the end the stones lift in a wave, outward from the last player to move. */
  #lift(square: Point, since: number): number {
    const { world } = this;
    const { wait, length, stone } = WAVE_SECONDS;
    const steps = distance(square, positionOf(world, currentPlayer(world)));
    const start = wait + (length * steps) / (world.boardInfo.width + world.boardInfo.height);
    return this.#waving ? clamp((since - start) / stone, 0, 1) : 1;
  }
}
