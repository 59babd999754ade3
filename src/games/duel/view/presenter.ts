// One play of the duel: turns presses into picks, and rounds into scenes and sounds.
import { signal } from '@preact/signals';
import { menuMove } from '../../../platform/audio/menu-sounds.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { HEADINGS, type Heading } from '../../../platform/input/controls.ts';
import type { Change, Frame, Play, PlayProps, Presenter } from '../../../ui/game-view.ts';
import { PICKS } from '../rules/picks.ts';
import { bossName } from '../rules/schema.ts';
import { fighterState } from '../rules/state.ts';
import { MAX_GEMS, type DuelWorld } from '../rules/world.ts';
import { eventSounds } from './audio/event-sounds.ts';
import { musicFor } from './audio/music.ts';
import { SOUNDS } from './audio/sounds.ts';
import { captionFor } from './announcements.ts';
import { moveCursor } from './controls.ts';
import { recordWin } from './progress.ts';
import { RoundPlayer } from './round-player.ts';
import { ROUND_MS, roundOf, type Round } from './round.ts';
import { DuelScene } from './scene/scene.ts';

export type DuelProps = PlayProps<DuelWorld, DuelPresenter>;

export class DuelPresenter implements Presenter {
  readonly roundPlayer: RoundPlayer;
  /** The index of the pick under the cursor. */
  readonly cursor = signal(0);
  /** Whether the next pick uses the special. */
  readonly armed = signal(false);
  readonly #play: Play<DuelWorld>;
  readonly #scene: DuelScene;
  #drawnAt = 0;

  /** Only a player's own hero wears the photo. */
  constructor(play: Play<DuelWorld>, stage: Stage) {
    this.#play = play;
    this.#scene = new DuelScene(stage, play.driver === 'player');
    this.roundPlayer = new RoundPlayer(roundOf(play.run.world), (round) => this.#land(round));
  }

  /** A tick's round is played out; any other change cuts to its end. */
  show(change: Change): void {
    const { world } = this.#play.run;
    const round = roundOf(world);
    this.armed.value = false;
    if (change === 'tick') return this.#throwHands(round);
    this.roundPlayer.cutTo(round);
    this.#play.hold('scene', false);
    this.#play.music(musicFor(round));
    if (change !== 'start') return;
    this.#scene.enter();
    this.#play.announce(`${bossName(world.level)}. ${world.level.story ?? ''}`);
  }

  /** The round's clock follows the speed of play. */
  draw({ now }: Frame): boolean {
    const { roundPlayer } = this;
    const before = roundPlayer.time;
    roundPlayer.advance(Math.max(0, now - this.#drawnAt) * Math.min(this.#play.speed.peek(), 1000));
    this.#drawnAt = now;
    const { round, time, shown } = roundPlayer;
    if (before < ROUND_MS.end && time >= ROUND_MS.end) this.#play.hold('scene', false);
    const { face } = this.#play.run.world.level.boss;
    return this.#scene.draw({ round, time, face, fighters: shown.peek().fighters });
  }

  /** A pick is played at once. The other controls arm the special or move the cursor. */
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
    if (fighterState(this.#play.run.world, 'hero').gems < MAX_GEMS) return;
    this.armed.value = !this.armed.peek();
    this.#play.sound(this.armed.peek() ? SOUNDS.charged : menuMove);
    this.#play.announce(this.armed.peek() ? 'Special armed.' : 'Special put away.');
  }

  /** Starts a round's animation. A player need not wait for it, unless it ends the fight. */
  #throwHands(round: Round): void {
    const play = this.#play;
    this.roundPlayer.begin(round);
    this.#drawnAt = performance.now();
    play.hold('scene', play.driver !== 'player' || round.fallen !== undefined);
    play.sound(SOUNDS.throw);
    if (play.driver === 'player' && round.fallen === 'boss') recordWin(play.run);
  }

  /** The sparks, sounds and words of the moment when the round takes effect. */
  #land(round: Round): void {
    const play = this.#play;
    for (const sound of eventSounds(round)) play.sound(sound);
    for (const event of round.events) this.#scene.mark(event);
    play.music(musicFor(round));
    const { headline, detail } = captionFor(round.events, bossName(play.run.world.level));
    const { hero, boss } = round.fighters;
    play.announce(`${headline} ${detail} You have ${hero.hp} hp, against ${boss.hp}.`);
  }
}
