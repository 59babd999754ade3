// The layers of the duel's scene. Each frame is drawn afresh from a round and a time.
import type { Run } from '../../../../kernel/run.ts';
import { Scene, type Change } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion, settings } from '../../../../platform/settings.ts';
import type { DuelEvent } from '../../rules/events.ts';
import { SIDES, type DuelWorld, type Side } from '../../rules/world.ts';
import { photo } from '../photo/photo.ts';
import type { RoundPlayer } from '../round-player.ts';
import { moodOf, ROUND_MS } from '../round.ts';
import { drawBackground, drawPlainFloor, viewFor } from './background.ts';
import { BANNER_COLOURS, CONTRAST_COLOURS, SHEET } from './art.ts';
import { drawOutcome, sparksFor } from './effects.ts';
import { drawFigure } from './figures.ts';
import { drawHand } from './hands.ts';
import { ramp } from './motion.ts';
import { Portrait } from './portrait.ts';
import { poseOf, walkingIn, type Pose } from './pose.ts';

const ENTRANCE_SECONDS = 0.8;

export class DuelScene extends Scene<DuelWorld> {
  readonly #background = this.addBatch({ glow: 0 });
  readonly #figures = this.addBatch({ order: 1, glow: 0 });
  readonly #portrait = new Portrait(this.stage, 2);
  readonly #marks = this.addBatch({ order: 3, glow: 0 });
  #builtFor = '';
  /** When the boss began to walk in, by the stage's clock. */
  #enteredAt = -Infinity;

  /** Only the player's own hero wears the photo. */
  constructor(
    stage: Stage,
    run: Run<DuelWorld>,
    readonly isOwnHero: boolean,
  ) {
    super(stage, run, { sheet: SHEET, contrastColours: CONTRAST_COLOURS });
  }

  /** At the start the boss walks in. */
  show(change: Change): void {
    super.show(change);
    if (change === 'start') this.#enteredAt = this.stage.time;
  }

  /** An event's sparks, and a shake for a hit. */
  playEffect(event: DuelEvent): void {
    const sparks = sparksFor(event);
    if (sparks && !reducedMotion.peek()) this.particles.burst(sparks);
    if (event.type === 'hit') this.stage.shake(event.guarded ? 1 : 2.5);
  }

  /** Returns whether anything is moving quickly. */
  draw(player: RoundPlayer): boolean {
    const { round, time } = player;
    const { fighters } = player.shown.peek();
    this.#buildBackground();
    this.#figures.clear();
    this.#marks.clear();
    const fighting = !round.fallen || time < ROUND_MS.end;
    if (fighting) for (const side of SIDES) drawHand(this.#figures, round, side, time);
    for (const side of SIDES) this.#drawFighter(side, player);
    drawOutcome(this.#marks, round, time);
    const starry = SIDES.some((side) => fighters[side].special > 0);
    return time < ROUND_MS.rest || this.particles.alive || starry || this.#stillToWalk > 0;
  }

  /** How much of the boss's way in is left, from 1 to 0. */
  get #stillToWalk(): number {
    return 1 - ramp(this.stage.time, this.#enteredAt, ENTRANCE_SECONDS);
  }

  /** Redraws the hall if the canvas's shape, the boss or the contrast has changed. */
  #buildBackground(): void {
    const bannerColour = BANNER_COLOURS[this.world.level.boss.face];
    const view = viewFor(this.stage.size);
    const { highContrast } = settings.peek();
    const wanted = `${view.width} ${view.height} ${bannerColour} ${highContrast}`;
    if (wanted === this.#builtFor) return;
    this.#builtFor = wanted;
    this.stage.area = view;
    if (highContrast) drawPlainFloor(this.#background, view);
    else drawBackground(this.#background, view, bannerColour);
  }

  /** With a breath; at rest for a player who asks for less motion. */
  #pose(side: Side, { round, time }: RoundPlayer): Pose {
    if (reducedMotion.peek()) return poseOf(round, side, time < ROUND_MS.impact ? 0 : Infinity);
    const pose = walkingIn(poseOf(round, side, time), side === 'boss' ? this.#stillToWalk : 0);
    const breath = Math.floor(this.stage.time * 2 + SIDES.indexOf(side)) % 2;
    return { ...pose, y: pose.y + (round.fallen === side ? 0 : breath * 0.6) };
  }

  /** The hero has a drawn face until the photo has loaded. */
  #drawFighter(side: Side, player: RoundPlayer): void {
    const pose = this.#pose(side, player);
    const mood = moodOf(player.round, side, player.time);
    const figure = { side, pose, state: player.shown.peek().fighters[side] };
    const wearsPhoto =
      side === 'hero' && this.#portrait.draw(this.isOwnHero ? photo.value : '', pose, mood);
    const look = wearsPhoto
      ? { sprite: 'hero-body' }
      : { sprite: side === 'hero' ? 'hero' : this.world.level.boss.face, mood };
    drawFigure(this.#figures, { ...figure, ...look }, reducedMotion.peek() ? 0 : this.stage.time);
  }
}
