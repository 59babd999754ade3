// The layers of the duel's scene. Each frame is drawn afresh from a round and a time.
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Scene } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import type { DuelEvent } from '../../rules/events.ts';
import type { DuelLevel } from '../../rules/schema.ts';
import { SIDES, type Side } from '../../rules/world.ts';
import { photo } from '../photo/photo.ts';
import { moodOf, ROUND_MS, type Fighters, type Round } from '../round.ts';
import { drawBackground, viewFor } from './background.ts';
import { BANNER_COLOURS, SHEET } from './art.ts';
import { drawOutcome, sparksFor } from './effects.ts';
import { drawFigure } from './figures.ts';
import { drawHand } from './hands.ts';
import { ramp } from './motion.ts';
import { createPortrait, type Portrait } from './portrait.ts';
import { poseOf, walkingIn, type Pose } from './pose.ts';

const ENTRANCE_SECONDS = 0.8;

/** A `time` into a `round`, with the `fighters` as far as it has shown them. */
export interface Moment {
  round: Round;
  time: number;
  fighters: Fighters;
  face: DuelLevel['boss']['face'];
}

export class DuelScene extends Scene {
  readonly #arena: Batch;
  readonly #figures: Batch;
  readonly #marks: Batch;
  readonly #portrait: Portrait;
  #builtFor = '';
  /** When the boss began to walk in, by the stage's clock. */
  #enteredAt = -Infinity;

  /** The hero wears the player's photo if `ownHero`. */
  constructor(stage: Stage, ownHero: boolean) {
    super(stage, { sheet: SHEET });
    this.#arena = this.addBatch({ glow: 0 });
    this.#figures = this.addBatch({ order: 1, glow: 0 });
    this.#marks = this.addBatch({ order: 3, glow: 0 });
    this.#portrait = createPortrait(stage, 2, () => (ownHero ? photo.value : ''));
  }

  /** Has the boss walk in. */
  enter(): void {
    this.#enteredAt = this.stage.time;
    this.particles.clear();
  }

  /** An event's sparks, and a shake for a hit. */
  mark(event: DuelEvent): void {
    const sparks = sparksFor(event);
    if (sparks && !reducedMotion.peek()) this.particles.burst(sparks);
    if (event.type === 'hit') this.stage.shake(event.guarded ? 1 : 2.5);
  }

  /** Returns whether anything is moving quickly. */
  draw(moment: Moment): boolean {
    const { round, time, fighters } = moment;
    this.#frame(BANNER_COLOURS[moment.face]);
    this.#figures.clear();
    this.#marks.clear();
    const fighting = !round.fallen || time < ROUND_MS.end;
    if (fighting) for (const side of SIDES) drawHand(this.#figures, round, side, time);
    for (const side of SIDES) this.#drawFighter(side, moment);
    drawOutcome(this.#marks, round, time);
    const starry = SIDES.some((side) => fighters[side].special > 0);
    return time < ROUND_MS.rest || this.particles.alive || starry || this.#stillToWalk > 0;
  }

  /** How much of the boss's way in is left, from 1 to 0. */
  get #stillToWalk(): number {
    return 1 - ramp(this.stage.time, this.#enteredAt, ENTRANCE_SECONDS);
  }

  /** Redraws the hall if the canvas's shape or the boss has changed. */
  #frame(bannerColour: string): void {
    const view = viewFor(this.stage.size);
    const wanted = `${view.width} ${view.height} ${bannerColour}`;
    if (wanted === this.#builtFor) return;
    this.#builtFor = wanted;
    this.stage.look(view);
    drawBackground(this.#arena, view, bannerColour);
  }

  /** With a breath; at rest for a player who asks for less motion. */
  #pose(side: Side, { round, time }: Moment): Pose {
    if (reducedMotion.peek()) return poseOf(round, side, time < ROUND_MS.impact ? 0 : Infinity);
    const pose = walkingIn(poseOf(round, side, time), side === 'boss' ? this.#stillToWalk : 0);
    const breath = Math.floor(this.stage.time * 2 + SIDES.indexOf(side)) % 2;
    return { ...pose, y: pose.y + (round.fallen === side ? 0 : breath * 0.6) };
  }

  /** The hero has a drawn face until the photo has loaded. */
  #drawFighter(side: Side, moment: Moment): void {
    const pose = this.#pose(side, moment);
    const mood = moodOf(moment.round, side, moment.time);
    const figure = { side, pose, state: moment.fighters[side] };
    const wearsPhoto = side === 'hero' && this.#portrait(pose, mood);
    const look = wearsPhoto
      ? { sprite: 'hero-body' }
      : { sprite: side === 'hero' ? 'hero' : moment.face, mood };
    drawFigure(this.#figures, { ...figure, ...look }, reducedMotion.peek() ? 0 : this.stage.time);
  }
}
