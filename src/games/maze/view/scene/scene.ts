// The maze on the stage. Its buffers are rewritten only when the world, the aids or the window change.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clampToBoard, type Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { Scene } from '../../../../platform/graphics/scene.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { Viewport } from '../../../../platform/graphics/viewport.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import type { Change } from '../../../../ui/game-view.ts';
import { cuesOf } from '../../rules/events.ts';
import { playerOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { paletteOf, PIXEL, SHEET } from './art.ts';
import { GLIDE_SECONDS } from './animations.ts';
import type { DrawContext, Layers } from './draw-context.ts';
import { Effects } from './effects.ts';
import { drawFigures } from './figures.ts';
import { drawChances, drawCrossings, type Foresight } from './foresight.ts';
import { Lights } from './lights.ts';
import { drawHint, drawMarks } from './marks.ts';
import { drawPieces } from './pieces.ts';
import { Background, type Room } from './background.ts';
import type { Turn } from './turn.ts';

/** What the player has asked to see on the board. */
export interface Aids {
  foresight?: Foresight;
  hint?: string;
}

/** A copy of `grid`. */
function copyOf(grid: BitGrid): BitGrid {
  return { ...grid, words: grid.words.slice() };
}

/** The room that `world` is played in. */
function roomOf({ walls, levelNumber }: MazeWorld): Room {
  return { walls, palette: paletteOf(levelNumber) };
}

export class MazeScene extends Scene {
  readonly #viewport = new Viewport(this.stage);
  readonly camera = this.#viewport.camera;

  readonly #terrain: Background;
  readonly #layers: Layers;
  readonly #effects: Effects;
  #world: MazeWorld;
  /** The robots' squares when the world was last shown. */
  #robots: BitGrid;
  #aids: Aids = {};
  /** The turn that has yet to be drawn, and when the glide through the last one began. */
  #turn?: Turn;
  #glideStart = -Infinity;

  /** Puts `world` on `stage`. */
  constructor(stage: Stage, world: MazeWorld) {
    super(stage, { sheet: SHEET, pixel: PIXEL, particleOrder: 10 });
    this.#terrain = new Background(stage);
    this.#layers = {
      pools: new Lights(stage, -50),
      marks: this.addBatch(),
      ranges: this.addBatch({ order: 0.5 }),
      figures: this.addBatch({ order: 1 }),
    };
    this.#effects = new Effects(this, this.#terrain.walls);
    this.#world = world;
    this.#robots = copyOf(world.robots);
  }

  /** Only a tick is animated; any other change cuts straight to the new picture. */
  show(world: MazeWorld, change: Change): void {
    const previous = this.#world;
    const before = this.#robots;
    const place = middle(clampToBoard(world, positionOf(world, playerOf(world))));
    this.#world = world;
    this.#robots = copyOf(world.robots);
    this.#turn =
      change === 'tick' ? { before, after: this.#robots, target: targetOf(world) } : undefined;
    this.camera.aim(place, change === 'start');
    this.#viewport.repaint();
    if (change === 'jump' || change === 'start') this.#effects.clear();
    if (change === 'start') this.#enter(previous);
    if (this.#turn) this.#effects.play(this.#context());
  }

  /** Shows `aids` in place of those before. */
  aid(aids: Aids): void {
    this.#aids = aids;
    this.#viewport.repaint();
  }

  /** Updates the stage for the frame at `now`. Returns whether anything is moving. */
  draw(now: number): boolean {
    const outdated = this.#viewport.frame(this.#world, now);
    const sliding = this.#terrain.sliding;
    this.stage.look(this.#terrain.slid(this.stage.area));
    if (outdated) this.#rewrite(outdated);
    if (sliding && !this.#terrain.sliding) this.#viewport.repaint();
    const glide = Math.min(1, (this.stage.time - this.#glideStart) / GLIDE_SECONDS);
    for (const layer of Object.values(this.#layers)) layer.glide = glide;
    return this.#effects.draw() || this.animating || glide < 1 || sliding || this.camera.moving;
  }

  /** Fills the buffers with what is in `area`. */
  #rewrite(area: Area): void {
    const context = this.#context(area);
    this.#terrain.build(roomOf(context.world), area);
    for (const layer of Object.values(this.#layers)) layer.clear();
    this.#layers.pools.board = context.world;
    this.#effects.drawScrap(this.#layers.marks);
    drawPieces(this.#layers, context);
    drawMarks(this.#layers, context);
    drawFigures(this.#layers, context);
    this.#drawAids(context);
    if (this.#turn) this.#glideStart = this.stage.time;
    this.#turn = undefined;
  }

  /** Adds the hint and foresight, if they are on. */
  #drawAids(context: DrawContext): void {
    const { marks, figures } = this.#layers;
    const { foresight, hint } = this.#aids;
    if (foresight) drawCrossings(marks, context, foresight);
    if (foresight) drawChances(figures, context, foresight);
    if (hint) drawHint(figures, context, hint);
  }

  /** The world within `area`; by default, within the camera's window. */
  #context(area = this.camera.window.peek()): DrawContext {
    const world = this.#world;
    const whole = { x: 0, y: 0, width: world.width, height: world.height };
    return { world, area: area ?? whole, palette: paletteOf(world.levelNumber), turn: this.#turn };
  }

  /** Opens the level that follows `previous`: by a slide, if it is the room next door. */
  #enter(previous: MazeWorld): void {
    const door = this.#world.stage.carry?.door;
    if (door && previous !== this.#world && !reducedMotion.peek())
      this.#terrain.slideFrom(roomOf(previous), door.facing);
    this.#effects.powerOn(this.#context());
  }
}

/** The square that the robots stepped toward: the player's, before any wrap or lost life. */
function targetOf(world: MazeWorld): Point {
  const left = cuesOf(world).find(({ type }) => type === 'hit' || type === 'exit');
  return left ?? positionOf(world, playerOf(world));
}
