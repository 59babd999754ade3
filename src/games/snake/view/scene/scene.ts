// Snake on the stage. A tick only marks it out of date; the next frame paints it.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { createAtlas, recolourer } from '../../../../platform/graphics/atlas.ts';
import { Batch } from '../../../../platform/graphics/batch.ts';
import { Floor } from '../../../../platform/graphics/floor.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { Viewport } from '../../../../platform/graphics/viewport.ts';
import { settings } from '../../../../platform/settings.ts';
import type { Change } from '../../../../ui/game-view.ts';
import { eventsOf } from '../../rules/events.ts';
import { snakesOf } from '../../rules/queries.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { CONTRAST_COLOURS, PIXEL, SHEET } from './art.ts';
import { Effects } from './effects.ts';
import { drawSnake, figuresOf, type Figure } from './figures.ts';
import { drawApple, drawCrashOrCrown, drawFood } from './marks.ts';
import { drawTerrain } from './terrain.ts';

/** The side of the largest board that is shown whole. On a larger one the camera follows player 1. */
const WHOLE_SIDE = { single: 64, auto: 64, dual: 256 };

export class SnakeScene {
  readonly #stage: Stage;
  readonly #viewport: Viewport;
  readonly #floor: Floor;
  readonly #walls: Batch;
  readonly #sprites: Batch;
  readonly #effects: Effects;
  readonly #recolour: (bold: boolean) => void;
  #world: SnakeWorld;
  #figures: Figure[] = [];
  /** Whether the snakes are gliding into their squares. */
  #moving = false;
  /** The tick on which each player last ate. */
  #meals: number[] = [];

  /** Puts `world` on `stage`. */
  constructor(stage: Stage, world: SnakeWorld) {
    const atlas = createAtlas(SHEET);
    const side = WHOLE_SIDE[world.level.mode];
    this.#stage = stage;
    this.#viewport = new Viewport(stage, { width: side, height: side });
    this.#floor = new Floor(stage);
    this.#walls = new Batch(stage, atlas, { pixel: PIXEL });
    this.#sprites = new Batch(stage, atlas, { pixel: PIXEL, order: 1, glow: 0 });
    this.#effects = new Effects(stage);
    this.#recolour = recolourer(atlas, SHEET, CONTRAST_COLOURS);
    this.#world = world;
  }

  /** Takes in `world` after a `change`. */
  show(world: SnakeWorld, change: Change): void {
    this.#world = world;
    this.#moving = change === 'tick' && world.status === 'playing';
    this.#viewport.repaint();
    this.#viewport.camera.aim(middle(positionOf(world, snakesOf(world)[0])), change !== 'tick');
    if (change === 'tick' || change === 'system') return;
    this.#meals = [];
    this.#effects.sparks.clear();
  }

  /** Starts the effects of the tick that was shown last. */
  animate(): void {
    for (const event of eventsOf(this.#world)) {
      if (event.type === 'eat') this.#swallow(event.player, event);
      if (event.type === 'apple') this.#effects.sprout(event);
    }
    if (this.#world.status === 'playing') return;
    for (const figure of figuresOf(this.#world)) {
      if (!figure.alive) this.#effects.crash(figure);
      else if (figure.player === this.#winner) this.#effects.cheer(figure);
    }
  }

  /** Brings the snakes to rest on their squares, until the next tick. */
  rest(): void {
    this.#moving = false;
    this.#viewport.repaint();
  }

  /** Updates the stage for the frame at `now`, `glide` of the way through a move. True while anything moves. */
  draw(now: number, glide: number): boolean {
    const area = this.#viewport.frame(this.#world.walls, now);
    if (area) this.#lay(area);
    if (area || this.#moving) this.#paint(this.#moving ? glide : 1);
    return this.#moving || this.#effects.sparks.alive || this.#stage.shaking;
  }

  /** The player who has won, if one has. */
  get #winner(): number | undefined {
    return this.#world.status === 'won' ? (this.#world.vars.winner ?? 1) : undefined;
  }

  /** Has `player` swallow the apple on `square`. */
  #swallow(player: number, square: Point): void {
    this.#meals[player] = this.#world.tick;
    this.#effects.bite(square);
  }

  /** Reads the snakes as they now are, and lays the terrain within `area`. */
  #lay(area: Area): void {
    this.#figures = figuresOf(this.#world);
    this.#recolour(settings.peek().highContrast);
    drawTerrain(this.#floor, this.#walls, this.#world.walls, area);
  }

  /** Paints all that is on the board, with the snakes `glide` of the way into their squares. */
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
