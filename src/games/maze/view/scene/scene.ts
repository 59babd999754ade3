// The maze on the stage. Its buffers are rewritten only when the world, the aids or the window change.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { directionNamed, STILL } from '../../../../grid/direction.ts';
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
import { DescentLayer } from '../descent/layer.ts';
import { playerSquare } from '../nearby.ts';
import { sheetFor } from '../pieces/own-art.ts';
import { GLIDE_SECONDS, Timeline } from '../timeline.ts';
import { drawAids, type Aids } from './aids.ts';
import { Animations } from './animations.ts';
import { paletteIn, PIXEL } from './art.ts';
import { Background } from './background.ts';
import type { EffectContext, Layers } from './draw-context.ts';
import { playEffects, powerOn } from './effects.ts';
import { drawFigures } from './figures.ts';
import type { Turn } from './glide.ts';
import { Lights } from './lights.ts';
import { drawMarks, isDisplaced } from './marks.ts';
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
  readonly #descent = new DescentLayer(this.stage);
  #scrap: SpriteLook[] = [];
  /** The world that was shown last, and where its robots stood then. */
  #shown = { world: this.world, robots: robotsCopy(this.world) };
  #aids: Aids = {};
  /** The turn that is being glided through, the round of it that is painted, and when it began. */
  #turn?: Turn;
  #round?: number;
  #turnStart?: number;

  /** Nothing is painted until the first frame. */
  constructor(stage: Stage, run: Run<MazeWorld>) {
    super(stage, run, { sheet: sheetFor(run.world.legend), pixel: PIXEL, particleOrder: 10 });
  }

  /** Only a tick is animated; any other change cuts straight to the new picture. */
  show(change: Change): void {
    super.show(change);
    this.#animations.catchUp(Infinity);
    const { world } = this;
    const { world: previous, robots: before } = this.#shown;
    const after = robotsCopy(world);
    this.#shown = { world, robots: after };
    const turn = change === 'tick' && { before, after, target: targetOf(world) };
    this.#turn = turn ? { ...turn, timeline: new Timeline(world) } : undefined;
    this.#turnStart = undefined;
    this.follow(clampToBoard(world, playerSquare(world)), change === 'start');
    if (change === 'start') this.#enter(previous);
    if (this.#turn) playEffects({ ...this.#context(), turn: this.#turn });
  }

  /** How long the last turn takes to show, in seconds. */
  get turnSeconds(): number {
    return this.#turn?.timeline.seconds ?? 0;
  }

  /** They replace those shown before. */
  showAids(aids: Aids): void {
    this.#aids = aids;
    this.repaint();
  }

  /** Returns whether anything is moving. */
  draw(now: number): boolean {
    const time = this.#turn ? this.stage.time - (this.#turnStart ?? this.stage.time) : Infinity;
    this.#animations.catchUp(time);
    const share = this.#advance(time);
    const outdated = this.frame(this.world, now);
    const { sliding, walls } = this.#background;
    this.stage.area = this.#background.slide(this.stage.area);
    if (outdated) this.#paint(outdated);
    if (sliding && !this.#background.sliding) this.repaint();
    for (const layer of Object.values(this.#layers)) layer.glide = share;
    this.#animations.draw(time);
    return this.animating || walls.surging || this.#turn !== undefined || sliding;
  }

  /** The scrap goes too. */
  protected clearEffects(): void {
    super.clearEffects();
    this.#animations.clear();
    this.#scrap = [];
  }

  /** Moves on to the turn's round at this time, or to its end. Returns the share of that round that has passed. */
  #advance(time: number): number {
    const now = this.#turn?.timeline.at(time);
    if (this.#turn && now?.round !== this.#round && !this.#endsAsPainted()) this.repaint();
    if (!now) this.#turn = undefined;
    this.#round = now?.round;
    return now?.share ?? 1;
  }

  /** Whether one glide shows the whole turn. That saves painting a crowd twice. */
  #endsAsPainted(): boolean {
    const { world } = this;
    const isPlain = world.crowd && this.turnSeconds === GLIDE_SECONDS && !this.#aids.forecast;
    return Boolean(isPlain) && !isDisplaced(world) && world.status === 'playing';
  }

  /** Rewrites every layer, from the floor up. */
  #paint(area: Area): void {
    const context = this.#context(area);
    const layers = this.#layers;
    this.useSheet(context.sheet);
    this.#background.build(this.world, area);
    for (const layer of Object.values(layers)) layer.clear();
    layers.pools.board = this.world;
    for (const scrap of this.#scrap) layers.marks.add(scrap);
    for (const draw of [drawPieces, drawMarks, drawFigures]) draw(layers, context);
    this.#descent.paint(context);
    drawAids(layers, context, this.#aids);
    this.#turnStart ??= this.stage.time;
  }

  /** By default for what is in view. */
  #context(area = this.camera.window.peek() ?? areaOf(this.world)): EffectContext {
    const { world, stage, particles } = this;
    const art = { palette: paletteIn(world), sheet: sheetFor(world.legend) };
    const drawing = { world, area, ...art, turn: this.#turn, round: this.#round };
    const own = { animations: this.#animations, walls: this.#background.walls, scrap: this.#scrap };
    return { ...drawing, stage, particles, ...own };
  }

  /** Opens a level: by a slide, if it is the room next door to the one before. */
  #enter(previous: MazeWorld): void {
    const { door, descent } = this.world.stage.carry ?? {};
    const way = door?.facing ?? directionNamed(descent?.side ?? '');
    if (way !== STILL && previous !== this.world && !reducedMotion.peek())
      this.#background.slideFrom(previous, way);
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
