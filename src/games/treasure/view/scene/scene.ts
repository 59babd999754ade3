// Treasure Finder on the stage. It draws only what the rules show.
import { positionOf } from '../../../../grid/position.ts';
import { clamp, distance, type Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Scene } from '../../../../platform/graphics/scene.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { Viewport } from '../../../../platform/graphics/viewport.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import type { Change } from '../../../../ui/game-view.ts';
import { see } from '../../rules/bot/sight.ts';
import { currentPlayer, lastResult } from '../../rules/players.ts';
import type { TreasureWorld } from '../../rules/world.ts';
import { CONTRAST_COLOURS, PIXEL, SHEET } from './art.ts';
import { resultEffect } from './effects.ts';
import { drawFigures, spotsOf } from './figures.ts';
import { drawClues, drawBackground } from './background.ts';

const WHOLE = { width: 16, height: 16 };
const GLIDE_SECONDS = 0.12;
/** At the end the stones lift in a wave: its wait, its length, and the time that one stone takes. */
const WAVE_SECONDS = { wait: 0.45, length: 0.7, stone: 0.2 };

export class TreasureScene extends Scene {
  readonly #viewport: Viewport;
  readonly #tiles: Batch;
  readonly #figures: Batch;
  #world: TreasureWorld;
  /** Where the players are drawn, and where they were before the last tick. */
  #spots: { from: Point[]; to: Point[] };
  #seenCount = 0;
  #tickedAt = -Infinity;
  #waving = false;

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, world: TreasureWorld) {
    super(stage, { sheet: SHEET, pixel: PIXEL, contrastColours: CONTRAST_COLOURS });
    this.#viewport = new Viewport(stage, WHOLE);
    this.#tiles = this.addBatch({ glow: 0 });
    this.#figures = this.addBatch({ order: 1 });
    this.#world = world;
    this.#spots = { from: spotsOf(world), to: spotsOf(world) };
  }

  /** Only a tick is animated; any other change cuts to the new picture. */
  show(world: TreasureWorld, change: Change): void {
    const ticked = change === 'tick';
    const spots = spotsOf(world);
    this.#showResult(world, ticked);
    this.#spots = { from: ticked ? this.#spots.to : spots, to: spots };
    this.#tickedAt = ticked ? this.stage.time : -Infinity;
    this.#waving = ticked && world.status !== 'playing' && !reducedMotion.peek();
    this.#world = world;

    this.#viewport.camera.aim(middle(positionOf(world, currentPlayer(world))), !ticked);
    this.#viewport.repaint();
  }

  /** Returns whether anything is moving. */
  draw(now: number): boolean {
    const { wait, length, stone } = WAVE_SECONDS;
    const since = this.stage.time - this.#tickedAt;
    if (this.#waving) this.#viewport.repaint();
    this.#waving &&= since < wait + length + stone;
    const area = this.#viewport.frame(this.#world.boardInfo, now);
    if (area) this.#paint(area, since);
    this.#figures.glide = Math.min(1, since / GLIDE_SECONDS);
    const lively = this.animating || this.#viewport.camera.moving;
    return lively || this.#waving || since < GLIDE_SECONDS;
  }

  /** Starts the effects of a tick's result; any other change ends those under way. */
  #showResult(world: TreasureWorld, ticked: boolean): void {
    const seenCount = see(world).seen.size;
    const result = lastResult(world);
    if (ticked && result) resultEffect(this, result, seenCount > this.#seenCount);
    if (!ticked) this.particles.clear();
    this.#seenCount = seenCount;
  }

  /** From 0 to 1. At the end the stones lift in a wave, outward from the last player to move. */
  #lift(square: Point, since: number): number {
    const world = this.#world;
    const { wait, length, stone } = WAVE_SECONDS;
    const steps = distance(square, positionOf(world, currentPlayer(world)));
    const start = wait + (length * steps) / (world.boardInfo.width + world.boardInfo.height);
    return this.#waving ? clamp((since - start) / stone, 0, 1) : 1;
  }

  /** Rewrites both layers. `since` is the seconds since the last tick. */
  #paint(area: Area, since: number): void {
    drawBackground(this.#tiles, this.#world, area, (square) => this.#lift(square, since));
    this.#figures.clear();
    drawFigures(this.#figures, this.#world, this.#spots.from);
    drawClues(this.#figures, this.#world);
  }
}
