// One play of the duel: turns presses into picks, and rounds into scenes and sounds.
import { signal } from '@preact/signals';
import { menuMove } from '../../../platform/audio/menu-sounds.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { HEADINGS, type Heading } from '../../../platform/input/controls.ts';
import type { Change, Frame, Play, PlayProps } from '../../../ui/game-view.ts';
import { GamePresenter } from '../../../ui/presenter.ts';
import { PICKS } from '../rules/picks.ts';
import { bossName } from '../rules/schema.ts';
import { fighterState } from '../rules/state.ts';
import { MAX_GEMS, type DuelWorld } from '../rules/world.ts';
import { eventSounds } from './audio/event-sounds.ts';
import { musicFor } from './audio/music.ts';
import { SOUNDS } from './audio/sounds.ts';
import { captionFor } from './announcements.ts';
import { moveCursor } from './controls.ts';
import { CHANT, postCaption } from './panel.tsx';
import { pastPicks } from './past-picks.ts';
import { recordWin } from './progress.ts';
import { RoundPlayer } from './round-player.ts';
import { ROUND_MS, roundOf, type Round } from './round.ts';
import { DuelScene } from './scene/scene.ts';

export type DuelProps = PlayProps<DuelWorld, DuelPresenter>;

export class DuelPresenter extends GamePresenter<DuelWorld, DuelScene> {
  readonly roundPlayer = new RoundPlayer(roundOf(this.world), (round) => this.#land(round));
  /** The index of the pick under the cursor. */
  readonly cursor = signal(0);
  /** Whether the next pick uses the special. */
  readonly armed = signal(false);
  #drawnAt = 0;

  /** It starts at the end of the world's last round. */
  constructor(play: Play<DuelWorld>, stage: Stage) {
    super(play, new DuelScene(stage, play.run, play.driver === 'player'));
  }

  /** Any change puts the special away. The bars follow a single system too. */
  show(change: Change): void {
    this.armed.value = false;
    super.show(change);
    if (change === 'system') this.afterCut(change);
  }

  /** The round's clock follows the speed of play. */
  draw({ now }: Frame): boolean {
    const { roundPlayer } = this;
    const before = roundPlayer.time;
    roundPlayer.advance(Math.max(0, now - this.#drawnAt) * Math.min(this.play.speed.peek(), 1000));
    this.#drawnAt = now;
    if (before < ROUND_MS.end && roundPlayer.time >= ROUND_MS.end) this.play.hold('scene', false);
    return this.scene.draw(roundPlayer);
  }

  /** A pick is played at once. The other controls arm the special or move the cursor. */
  press(control: string): void {
    if (control === 'special') return this.#toggleSpecial();
    if (HEADINGS.includes(control as Heading)) {
      this.cursor.value = moveCursor(this.cursor.peek(), control as Heading);
      return this.play.sound(menuMove);
    }
    const pick = control === 'choose' ? PICKS[this.cursor.peek()] : control;
    this.cursor.value = PICKS.findIndex((each) => each === pick);
    this.play.move(this.armed.peek() ? `${pick}+special` : pick);
  }

  /** Cuts to the end of the last round. A start tells the boss's story. */
  protected afterCut(change: Change): void {
    const { world, play } = this;
    const round = roundOf(world);
    this.roundPlayer.cutTo(round, pastPicks(play.run));
    play.hold('scene', false);
    play.music(musicFor(round));
    if (world.tick === 0) play.messages.remove('caption');
    else postCaption(play.messages, captionFor(round.events, bossName(world.level)));
    if (change === 'start') play.announce(`${bossName(world.level)}. ${world.level.story ?? ''}`);
  }

  /** Starts the round's animation. A player need not wait for it, unless it ends the fight. */
  protected afterTick(): void {
    const { play } = this;
    const round = roundOf(this.world);
    this.roundPlayer.begin(round);
    postCaption(play.messages, CHANT);
    this.#drawnAt = performance.now();
    play.hold('scene', play.driver !== 'player' || round.fallen !== undefined);
    play.sound(SOUNDS.throw);
    if (play.driver === 'player' && round.fallen === 'boss') recordWin(play.run);
  }

  /** Arms the special, or puts it away, if the hero's counter is full. */
  #toggleSpecial(): void {
    if (fighterState(this.world, 'hero').gems < MAX_GEMS) return;
    this.armed.value = !this.armed.peek();
    this.play.sound(this.armed.peek() ? SOUNDS.charged : menuMove);
    this.play.announce(this.armed.peek() ? 'Special armed.' : 'Special put away.');
  }

  /** The sparks, sounds and words of the moment when the round takes effect. */
  #land(round: Round): void {
    const { play } = this;
    this.playSounds(eventSounds(round));
    for (const event of round.events) this.scene.playEffect(event);
    play.music(musicFor(round));
    const caption = captionFor(round.events, bossName(play.run.world.level));
    postCaption(play.messages, caption);
    const { headline, detail } = caption;
    const { hero, boss } = round.fighters;
    play.announce(`${headline} ${detail} You have ${hero.hp} hp, against ${boss.hp}.`);
  }
}
