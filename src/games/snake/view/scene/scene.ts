// Snake on the stage. A tick only marks it out of date; the next frame paints it.
import { positionOf } from '../../../../grid/position.ts';
import type { Run } from '../../../../kernel/run.ts';
import { BoardScene } from '../../../../platform/graphics/board-scene.ts';
import { Floor } from '../../../../platform/graphics/floor.ts';
import type { Change } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { eventsOf } from '../../rules/events.ts';
import { snakesOf } from '../../rules/queries.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { CONTRAST_COLOURS, PIXEL, SHEET } from './art.ts';
import { biteEffect, crashEffect, newAppleEffect, sparkAlong } from './effects.ts';
import { drawSnake, figuresOf, type Figure } from './figures.ts';
import { drawApple, drawCrashOrCrown, drawFood } from './marks.ts';
import { drawBackground } from './background.ts';

/** The side of the largest board that is shown whole. On a larger one the camera follows player 1. */
const WHOLE_SIDE = { single: 64, auto: 64, dual: 256 };

export class SnakeScene extends BoardScene<SnakeWorld> {
  readonly #floor = new Floor(this.stage);
  readonly #walls = this.addBatch();
  readonly #sprites = this.addBatch({ order: 1, glow: 0 });
  #figures: Figure[] = [];
  /** Whether the snakes are gliding into their squares. */
  #moving = false;
  /** The tick on which each player last ate, which starts a bulge down the body. */
  #meals: number[] = [];

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, run: Run<SnakeWorld>) {
    const side = WHOLE_SIDE[run.world.level.mode];
    const wholeUpTo = { width: side, height: side };
    super(stage, run, { sheet: SHEET, pixel: PIXEL, contrastColours: CONTRAST_COLOURS, wholeUpTo });
  }

  /** Only a tick glides. */
  show(change: Change): void {
    super.show(change);
    if (change === 'start' || change === 'jump') this.#meals = [];
    this.#moving = change === 'tick' && this.world.status === 'playing';
    this.follow(positionOf(this.world, snakesOf(this.world)[0]), change !== 'tick');
  }

  /** Starts the effects of the tick that was shown last. */
  playEffects(): void {
    for (const event of eventsOf(this.world)) {
      if (event.type === 'apple') newAppleEffect(this, event);
      if (event.type !== 'eat') continue;
      this.#meals[event.player] = this.world.tick;
      biteEffect(this, event);
    }
    if (this.world.status === 'playing') return;
    for (const figure of figuresOf(this.world)) {
      if (!figure.alive) crashEffect(this, figure);
      else if (figure.player === this.#winner) sparkAlong(this, figure);
    }
  }

  /** Brings the snakes to rest on their squares, until the next tick. */
  rest(): void {
    this.#moving = false;
    this.repaint();
  }

  /** `glide` is how far the snakes are through their step. Returns whether anything is moving. */
  draw(now: number, glide: number): boolean {
    const area = this.frame(this.world.walls, now);
    if (area) {
      this.#figures = figuresOf(this.world);
      drawBackground(this.#floor, this.#walls, this.world.walls, area);
    }
    if (area || this.#moving) this.#paint(this.#moving ? glide : 1);
    return this.#moving || this.animating;
  }

  /** The player who has won, if one has. */
  get #winner(): number | undefined {
    return this.world.status === 'won' ? (this.world.vars.winner ?? 1) : undefined;
  }

  /** Rewrites the sprites, on every frame while the snakes glide. */
  #paint(glide: number): void {
    const { world } = this;
    const batch = this.#sprites;
    batch.clear();
    drawFood(batch, world);
    for (const figure of this.#figures) {
      const sinceMeal = world.tick - (this.#meals[figure.player] ?? -Infinity);
      if (sinceMeal === 0 && glide < 1) drawApple(batch, figure.body[0]);
      drawSnake(batch, figure, { tick: world.tick, sinceMeal, glide });
    }
    for (const figure of this.#figures) drawCrashOrCrown(batch, figure, this.#winner);
  }
}
