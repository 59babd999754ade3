// Ties a run of Star Run to its picture, its sound, its messages and its controls.
import { signal } from '@preact/signals';
import { prepareSounds } from '../../../platform/audio/mixer.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Change, Frame, Play } from '../../../ui/game-view.ts';
import { GamePresenter } from '../../../ui/presenter.ts';
import { toTicks } from '../rules/tuning.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { eventSounds, prepareMusic } from './audio/event-sounds.ts';
import { MUSIC } from './audio/music.ts';
import { PICKUP_SOUNDS, SOUNDS, WEAPON_SOUNDS } from './audio/sounds.ts';
import { DISMISS } from './controls.ts';
import { Input } from './input.ts';
import { recordProgress } from './progress.ts';
import { ShooterScene } from './scene/scene.ts';
import { announcementOf } from './announcements.ts';

export class ShooterPresenter extends GamePresenter<ShooterWorld, ShooterScene> {
  /** The messages that wait to be read. The first is on the screen. */
  readonly messages = signal<readonly string[]>([]);
  readonly #input = new Input(this.play, this.scene.stage);

  /** Renders every effect ahead, so that the first shot is heard on time. */
  constructor(play: Play<ShooterWorld>, stage: Stage) {
    super(play, new ShooterScene(stage, play.run));
    prepareSounds([WEAPON_SOUNDS, SOUNDS, PICKUP_SOUNDS].flatMap((table) => Object.values(table)));
  }

  /** The drag's target shows only in a player's own game. The end screen waits for the outro. */
  draw({ alpha }: Frame): boolean {
    const { play, scene } = this;
    const target = play.driver === 'player' ? this.#input.drag?.target : undefined;
    const moving = scene.draw(play.paused.peek() ? 1 : alpha, target);
    play.hold('outro', scene.inOutro);
    return moving;
  }

  /** Steering is ignored while a message is up. */
  press(control: string): void {
    if (control === DISMISS) this.#showMessages(this.messages.peek().slice(1));
    else if (this.messages.peek().length === 0) this.#input.tapped.add(control);
  }

  /** From the keys that are down or were tapped, or else from the drag. */
  nextMove(): string {
    return this.#input.nextMove();
  }

  /** Drops the keys that are down. A jump also takes down any message. */
  protected afterCut(change: Change): void {
    this.#input.release();
    this.#followStatus();
    if (change === 'jump') this.#showMessages([]);
    else this.#showDueMessages();
  }

  /** Most ticks have nothing to announce. */
  protected afterTick(): void {
    const announcement = announcementOf(this.world);
    this.playSounds(eventSounds(this.world));
    if (announcement) this.play.announce(announcement);
    if (this.world.status !== 'playing') this.#followStatus();
    this.#showDueMessages();
  }

  /** For a level's start or end: its music, its unlocking, and the wait for its outro. */
  #followStatus(): void {
    const { status, level, levelNumber } = this.world;
    this.playMusic(MUSIC[level.theme]);
    if (status === 'won') prepareMusic(this.play.run.plan.levels.at(levelNumber));
    this.play.hold('outro', this.scene.inOutro);
    void recordProgress(this.play);
  }

  /** Stops a player's game for the messages of this tick. */
  #showDueMessages(): void {
    const { level, tick, status } = this.world;
    const due = level.messages.filter(({ at }) => toTicks(at) === tick);
    if (due.length === 0 || status !== 'playing' || this.play.driver !== 'player') return;
    this.#input.release();
    this.#showMessages(due.map(({ text }) => text));
  }

  /** Shows the first, and holds the clock until none is left. */
  #showMessages(messages: readonly string[]): void {
    this.messages.value = messages;
    this.play.hold('message', messages.length > 0);
    if (messages.length > 0) this.play.announce(messages[0]);
  }
}
