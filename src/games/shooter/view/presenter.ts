// Ties a run of Star Run to its picture, its sound, its messages and its controls.
import { signal } from '@preact/signals';
import { prepareSounds } from '../../../platform/audio/mixer.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Change, Frame, Play, Presenter } from '../../../ui/game-view.ts';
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

export class ShooterPresenter implements Presenter {
  /** The messages that wait to be read. The first is on the screen. */
  readonly messages = signal<readonly string[]>([]);
  readonly #play: Play<ShooterWorld>;
  readonly #scene: ShooterScene;
  readonly #input: Input;
  /** Whether the end screen is waiting for the level's last scene. */
  #closing = false;

  /** Renders every effect ahead, so that the first shot is heard on time. */
  constructor(play: Play<ShooterWorld>, stage: Stage) {
    this.#play = play;
    this.#scene = new ShooterScene(play, stage);
    this.#input = new Input(play, stage);
    prepareSounds([WEAPON_SOUNDS, SOUNDS, PICKUP_SOUNDS].flatMap((sounds) => Object.values(sounds)));
  }

  /** Any change but a tick drops the keys that are down. */
  show(change: Change): void {
    const { world } = this.#play.run;
    this.#scene.show(change);
    if (change === 'system') return;
    if (change === 'tick') this.#sound();
    else this.#input.release();
    if (change !== 'tick' || world.status !== 'playing') this.#settle();
    if (change === 'jump') this.#tell([]);
    else this.#tellWhatIsDue();
  }

  /** The drag's target shows only in a player's own game. */
  draw({ alpha }: Frame): boolean {
    const steering = this.#play.driver === 'player' ? this.#input.drag?.target : undefined;
    const moving = this.#scene.draw(alpha, steering);
    if (this.#closing !== this.#scene.closing) this.#awaitOutro();
    return moving;
  }

  /** Steering is ignored while a message is up. */
  press(control: string): void {
    if (control === DISMISS) this.#tell(this.messages.peek().slice(1));
    else if (this.messages.peek().length === 0) this.#input.tapped.add(control);
  }

  /** The player's move for the next tick. */
  nextMove(): string {
    return this.#input.nextMove();
  }

  /** Sounds and announces the last tick. */
  #sound(): void {
    const { world } = this.#play.run;
    const news = announcementOf(world);
    for (const sound of eventSounds(world)) this.#play.sound(sound);
    if (news) this.#play.announce(news);
  }

  /** Follows a level's start or end: its music, its unlocking, and the wait for its last scene. */
  #settle(): void {
    const { status, level, levelNumber } = this.#play.run.world;
    this.#play.music(status === 'playing' ? MUSIC[level.theme] : undefined);
    if (status === 'won') prepareMusic(this.#play.run.plan.levels.at(levelNumber));
    this.#awaitOutro();
    void recordProgress(this.#play);
  }

  /** Keeps the end screen back for as long as the level's last scene plays. */
  #awaitOutro(): void {
    this.#closing = this.#scene.closing;
    this.#play.hold('outro', this.#closing);
  }

  /** Stops a player's game for the messages of this tick. */
  #tellWhatIsDue(): void {
    const { level, tick, status } = this.#play.run.world;
    const due = level.messages.filter(({ at }) => toTicks(at) === tick);
    if (due.length === 0 || status !== 'playing' || this.#play.driver !== 'player') return;
    this.#input.release();
    this.#tell(due.map(({ text }) => text));
  }

  /** Shows the first message, and holds the clock until none is left. */
  #tell(messages: readonly string[]): void {
    this.messages.value = messages;
    this.#play.hold('message', messages.length > 0);
    if (messages.length > 0) this.#play.announce(messages[0]);
  }
}
