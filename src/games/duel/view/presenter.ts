// One play of the duel: turns presses into picks, and rounds into scenes and sounds.
import { signal } from '@preact/signals';
import { menuMove } from '../../../platform/audio/menu-sounds.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { HEADINGS, type Heading } from '../../../platform/input/controls.ts';
import type { Change, Frame, Play, Presenter } from '../../../ui/game-view.ts';
import { bossName } from '../rules/level.ts';
import { PICKS } from '../rules/picks.ts';
import { fighterState } from '../rules/state.ts';
import { FULL_COUNTER, type DuelWorld } from '../rules/world.ts';
import { captionFor } from './captions.ts';
import { moveCursor } from './controls.ts';
import { Director } from './director.ts';
import { musicFor } from './music.ts';
import { noteWin } from './progress.ts';
import { BEATS, eventIn, roundOf, type Round } from './round.ts';
import { Scene } from './scene/scene.ts';
import { soundFor, SOUNDS } from './sounds.ts';

export class DuelPresenter implements Presenter {
  readonly director: Director;
  /** The index of the pick under the cursor. */
  readonly cursor = signal(0);
  /** Whether the next pick uses the special. */
  readonly armed = signal(false);
  readonly #play: Play<DuelWorld>;
  readonly #scene: Scene;
  #drawnAt = 0;

  /** Shows `play` on `stage`. */
  constructor(play: Play<DuelWorld>, stage: Stage) {
    this.#play = play;
    this.#scene = new Scene(stage, play.driver === 'player');
    this.director = new Director(roundOf(play.run.world), (round) => this.#land(round));
  }

  /** Plays out the round after a tick, and after any other `change` shows how things stand. */
  show(change: Change): void {
    const { world } = this.#play.run;
    const round = roundOf(world);
    this.armed.value = false;
    if (change === 'tick') return this.#throwHands(round);
    this.director.cutTo(round);
    this.#play.hold('scene', false);
    this.#play.music(musicFor(round));
    if (change !== 'start') return;
    this.#scene.enter();
    this.#play.announce(`${bossName(world.level)}. ${world.level.story ?? ''}`);
  }

  /** Draws the scene at the time of `frame`. Returns whether anything is moving. */
  draw({ now }: Frame): boolean {
    const { director } = this;
    const before = director.time;
    director.advance(Math.max(0, now - this.#drawnAt) * Math.min(this.#play.speed.peek(), 1000));
    this.#drawnAt = now;
    const { round, time, shown } = director;
    if (before < BEATS.end && time >= BEATS.end) this.#play.hold('scene', false);
    const { face } = this.#play.run.world.level.boss;
    return this.#scene.draw({ round, time, face, fighters: shown.peek().fighters });
  }

  /** Takes a press of `control`: a pick, the special, or a move of the cursor. */
  press(control: string): void {
    if (control === 'special') return this.#toggleSpecial();
    if (HEADINGS.includes(control as Heading)) {
      this.cursor.value = moveCursor(this.cursor.peek(), control as Heading);
      return this.#play.sound(menuMove);
    }
    const pick = control === 'choose' ? PICKS[this.cursor.peek()] : control;
    this.cursor.value = PICKS.findIndex((each) => each === pick);
    this.#play.move(this.armed.peek() ? `${pick}+special` : pick);
  }

  /** Arms the special, or puts it away, if the hero's counter is full. */
  #toggleSpecial(): void {
    if (fighterState(this.#play.run.world, 'hero').gems < FULL_COUNTER) return;
    this.armed.value = !this.armed.peek();
    this.#play.sound(this.armed.peek() ? SOUNDS.charged : menuMove);
    this.#play.announce(this.armed.peek() ? 'Special armed.' : 'Special put away.');
  }

  /** Starts the scene of `round`. A player need not wait for it, unless it ends the fight. */
  #throwHands(round: Round): void {
    const play = this.#play;
    this.director.begin(round);
    this.#drawnAt = performance.now();
    play.hold('scene', play.driver !== 'player' || round.fallen !== undefined);
    play.sound(SOUNDS.throw);
    if (play.driver === 'player' && round.fallen === 'boss') noteWin(play.run);
  }

  /** Marks, sounds and announces `round`, as it takes effect. */
  #land(round: Round): void {
    const play = this.#play;
    for (const event of round.events) {
      const sound = soundFor(event, eventIn(round, 'round')?.hand);
      if (sound) play.sound(sound);
      this.#scene.mark(event);
    }
    play.music(musicFor(round));
    const { headline, detail } = captionFor(round.events, bossName(play.run.world.level));
    const { hero, boss } = round.fighters;
    play.announce(`${headline} ${detail} You have ${hero.hp} hp, against ${boss.hp}.`);
  }
}
