// The maze on the stage. Its buffers are rewritten only when the world, the aids or the window change.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { clampToBoard, type Point } from '../../../../grid/square.ts';
import type { Run } from '../../../../kernel/run.ts';
import { areaOf, type Area } from '../../../../platform/graphics/area.ts';
import type { SpriteLook } from '../../../../platform/graphics/batch.ts';
import { BoardScene } from '../../../../platform/graphics/board-scene.ts';
import type { Change } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { cuesOf } from '../../rules/events.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { playerSquare } from '../nearby.ts';
import { Animations, GLIDE_SECONDS } from './animations.ts';
import { paletteIn, PIXEL, SHEET } from './art.ts';
import { Background } from './background.ts';
import type { EffectContext, Layers } from './draw-context.ts';
import { playEffects, powerOn } from './effects.ts';
import { drawFigures } from './figures.ts';
import { drawForesight, type Foresight } from './foresight.ts';
import type { Turn } from './glide.ts';
import { Lights } from './lights.ts';
import { drawHint, drawMarks } from './marks.ts';
import { drawPieces } from './pieces.ts';

export class MazeScene extends BoardScene<MazeWorld> {
  readonly #background = new Background(this.stage);
  readonly #layers: Layers = {
    pools: new Lights(this.stage, -50),
    marks: this.addBatch(),
    ranges: this.addBatch({ order: 0.5 }),
    figures: this.addBatch({ order: 1 }),
  };
  readonly #animations = new Animations(this);
  #scrap: SpriteLook[] = [];
  /** The world that was shown last, and where its robots stood then. */
  #shown = { world: this.world, robots: robotsCopy(this.world) };
  #aids: { foresight?: Foresight; hint?: string } = {};
  /** The turn that has yet to be drawn, and when the glide through the last one began. */
  #turn?: Turn;
  #glideStart = -Infinity;

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, run: Run<MazeWorld>) {
    super(stage, run, { sheet: SHEET, pixel: PIXEL, particleOrder: 10 });
  }

  /** Only a tick is animated; any other change cuts straight to the new picture. */
  show(change: Change): void {
    super.show(change);
    const { world } = this;
    const { world: previous, robots: before } = this.#shown;
    const after = robotsCopy(world);
    this.#shown = { world, robots: after };
    this.#turn = change === 'tick' ? { before, after, target: targetOf(world) } : undefined;
    this.follow(clampToBoard(world, playerSquare(world)), change === 'start');
    if (change === 'start') this.#enter(previous);
    if (this.#turn) playEffects(this.#context());
  }

  /** They replace those shown before. */
  showAids(foresight?: Foresight, hint?: string): void {
    this.#aids = { foresight, hint };
    this.repaint();
  }

  /** Returns whether anything is moving. */
  draw(now: number): boolean {
    const outdated = this.frame(this.world, now);
    const { sliding, walls } = this.#background;
    this.stage.area = this.#background.slide(this.stage.area);
    if (outdated) this.#paint(outdated);
    if (sliding && !this.#background.sliding) this.repaint();
    const glide = Math.min(1, (this.stage.time - this.#glideStart) / GLIDE_SECONDS);
    for (const layer of Object.values(this.#layers)) layer.glide = glide;
    this.#animations.draw();
    return this.animating || walls.surging || glide < 1 || sliding;
  }

  /** The scrap goes too. */
  protected clearEffects(): void {
    super.clearEffects();
    this.#scrap = [];
  }

  /** Rewrites every layer, from the floor up. */
  #paint(area: Area): void {
    const context = this.#context(area);
    const layers = this.#layers;
    const { foresight, hint } = this.#aids;
    this.#background.build(this.world, area);
    for (const layer of Object.values(layers)) layer.clear();
    layers.pools.board = this.world;
    for (const scrap of this.#scrap) layers.marks.add(scrap);
    for (const draw of [drawPieces, drawMarks, drawFigures]) draw(layers, context);
    if (foresight) drawForesight(layers, context, foresight);
    if (hint) drawHint(layers.figures, context, hint);
    if (this.#turn) this.#glideStart = this.stage.time;
    this.#turn = undefined;
  }

  /** By default for what is in view. */
  #context(area = this.camera.window.peek() ?? areaOf(this.world)): EffectContext {
    const { world, stage, particles } = this;
    const drawing = { world, area, palette: paletteIn(world), turn: this.#turn };
    const own = { animations: this.#animations, walls: this.#background.walls, scrap: this.#scrap };
    return { ...drawing, stage, particles, ...own };
  }

  /** Opens a level: by a slide, if it is the room next door to the one before. */
  #enter(previous: MazeWorld): void {
    const door = this.world.stage.carry?.door;
    if (door && previous !== this.world && !reducedMotion.peek())
      this.#background.slideFrom(previous, door.facing);
    powerOn(this.#context());
  }
}

/** Later turns leave it alone. */
function robotsCopy({ robots }: MazeWorld): BitGrid {
  return { ...robots, words: robots.words.slice() };
}

/** The square that the robots stepped toward: the player's, before any wrap or lost life. */
function targetOf(world: MazeWorld): Point {
  return cuesOf(world).find(({ type }) => type === 'hit' || type === 'exit') ?? playerSquare(world);
}
