// Snake on the stage. A tick only marks it out of date; the next frame paints it.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Floor } from '../../../../platform/graphics/floor.ts';
import { Scene } from '../../../../platform/graphics/scene.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { Viewport } from '../../../../platform/graphics/viewport.ts';
import type { Change } from '../../../../ui/game-view.ts';
import { eventsOf } from '../../rules/events.ts';
import { snakesOf } from '../../rules/queries.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { CONTRAST_COLOURS, PIXEL, SHEET } from './art.ts';
import { biteEffect, crashEffect, newAppleEffect, winEffect } from './effects.ts';
import { drawSnake, figuresOf, type Figure } from './figures.ts';
import { drawApple, drawCrashOrCrown, drawFood } from './marks.ts';
import { drawBackground } from './background.ts';

/** The side of the largest board that is shown whole. On a larger one the camera follows player 1. */
const WHOLE_SIDE = { single: 64, auto: 64, dual: 256 };

export class SnakeScene extends Scene {
  readonly #viewport: Viewport;
  readonly #floor: Floor;
  readonly #walls: Batch;
  readonly #sprites: Batch;
  #world: SnakeWorld;
  #figures: Figure[] = [];
  /** Whether the snakes are gliding into their squares. */
  #moving = false;
  /** The tick on which each player last ate. */
  #meals: number[] = [];

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, world: SnakeWorld) {
    super(stage, { sheet: SHEET, pixel: PIXEL, contrastColours: CONTRAST_COLOURS });
    const side = WHOLE_SIDE[world.level.mode];
    this.#viewport = new Viewport(stage, { width: side, height: side });
    this.#floor = new Floor(stage);
    this.#walls = this.addBatch();
    this.#sprites = this.addBatch({ order: 1, glow: 0 });
    this.#world = world;
  }

  /** Only a tick glides. A jump or a new level also ends the effects. */
  show(world: SnakeWorld, change: Change): void {
    this.#world = world;
    this.#moving = change === 'tick' && world.status === 'playing';
    this.#viewport.repaint();
    this.#viewport.camera.aim(middle(positionOf(world, snakesOf(world)[0])), change !== 'tick');
    if (change === 'tick' || change === 'system') return;
    this.#meals = [];
    this.particles.clear();
  }

  /** Starts the effects of the tick that was shown last. */
  animate(): void {
    for (const event of eventsOf(this.#world)) {
      if (event.type === 'eat') this.#swallow(event.player, event);
      if (event.type === 'apple') newAppleEffect(this, event);
    }
    if (this.#world.status === 'playing') return;
    for (const figure of figuresOf(this.#world)) {
      if (!figure.alive) crashEffect(this, figure);
      else if (figure.player === this.#winner) winEffect(this, figure);
    }
  }

  /** Brings the snakes to rest on their squares, until the next tick. */
  rest(): void {
    this.#moving = false;
    this.#viewport.repaint();
  }

  /** `glide` is how far the snakes are through their step. Returns whether anything is moving. */
  draw(now: number, glide: number): boolean {
    const area = this.#viewport.frame(this.#world.walls, now);
    if (area) this.#lay(area);
    if (area || this.#moving) this.#paint(this.#moving ? glide : 1);
    return this.#moving || this.animating;
  }

  /** The player who has won, if one has. */
  get #winner(): number | undefined {
    return this.#world.status === 'won' ? (this.#world.vars.winner ?? 1) : undefined;
  }

  /** Starts the bulge that travels down the body. */
  #swallow(player: number, square: Point): void {
    this.#meals[player] = this.#world.tick;
    biteEffect(this, square);
  }

  /** Reads the snakes again, and redraws the terrain. */
  #lay(area: Area): void {
    this.#figures = figuresOf(this.#world);
    drawBackground(this.#floor, this.#walls, this.#world.walls, area);
  }

  /** Rewrites the sprites, on every frame while the snakes glide. */
  #paint(glide: number): void {
    const world = this.#world;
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
