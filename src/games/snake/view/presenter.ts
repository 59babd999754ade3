// Snake's side of one play: it queues turns, counts down, and shows and sounds each tick.
import { directionNamed, RIGHT, UP } from '../../../grid/direction.ts';
import { prepareSounds } from '../../../platform/audio/mixer.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Frame, Play, PlayProps } from '../../../ui/game-view.ts';
import { GamePresenter } from '../../../ui/presenter.ts';
import { eventsOf } from '../rules/events.ts';
import { segmentsOf, snakesOf } from '../rules/queries.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { eventSounds } from './audio/event-sounds.ts';
import { MUSIC } from './audio/music.ts';
import { BITES, SOUNDS } from './audio/sounds.ts';
import { PLAYER_1 } from './controls.ts';
import { Countdown } from './countdown.ts';
import { changeSpeed } from './panel.tsx';
import { recordResult } from './progress.ts';
import { SnakeScene } from './scene/scene.ts';
import { announcementOf } from './announcements.ts';
import { TurnQueue } from './turn-queue.ts';

export type SnakeProps = PlayProps<SnakeWorld, SnakePresenter>;

const ENDING_DELAY_MS = 900;
/** Above this speed, ticks come too fast for glides, sparks and sounds. */
const FASTEST_ANIMATED = 4;

export class SnakePresenter extends GamePresenter<SnakeWorld, SnakeScene> {
  readonly countdown = new Countdown(this.play);
  readonly #turns = [new TurnQueue(), new TurnQueue()];

  /** The countdown starts again after every pause. */
  constructor(play: Play<SnakeWorld>, stage: Stage) {
    super(play, new SnakeScene(stage, play.run));
    const unsubscribe = play.paused.subscribe(() => this.#getReady());
    play.lifetime.addEventListener('abort', unsubscribe);
    prepareSounds([...BITES, ...Object.values(SOUNDS)]);
  }

  /** Above the fastest animated speed, the snakes snap to their squares. */
  draw({ now, alpha }: Frame): boolean {
    return this.scene.draw(now, this.#animated ? alpha : 1);
  }

  /** Queues a turn or, in auto play, changes the speed. */
  press(control: string): void {
    const { mode } = this.world.level;
    const direction = directionNamed(control.replace(PLAYER_1, ''));
    if (mode === 'auto') changeSpeed(this.play, [UP, RIGHT].includes(direction) ? 1 : -1);
    else this.#steer(mode === 'dual' && !control.startsWith(PLAYER_1) ? 1 : 0, direction);
  }

  /** Each player's next turn. */
  nextMove(): string {
    const players = this.world.segments.length;
    const moves = this.#turns.slice(0, players).map((turns) => turns.take());
    return moves.every((move) => move === 'wait') ? 'wait' : moves.join('/');
  }

  /** The game counts down again. */
  protected afterCut(): void {
    this.playMusic(MUSIC);
    this.play.announce(announcementOf(this.world));
    this.#getReady();
  }

  /** At high speed only the last tick is seen and heard. The crash has no music. */
  protected afterTick(): void {
    const { world, play } = this;
    if (world.status === 'playing' && !this.#animated) return;
    this.scene.playEffects();
    this.playSounds(eventSounds(world));
    if (world.status !== 'playing') {
      recordResult(play);
      play.delayEnding(ENDING_DELAY_MS);
      play.music();
    } else if (world.level.mode !== 'auto' && eventsOf(world).some(({ type }) => type === 'eat')) {
      play.announce(announcementOf(world));
    }
  }

  /** Whether the game is slow enough to animate. */
  get #animated(): boolean {
    return this.play.speed.peek() <= FASTEST_ANIMATED;
  }

  /** During the countdown, a new turn replaces the one queued. */
  #steer(index: number, direction: number): void {
    const { world } = this;
    const snake = snakesOf(world)[index];
    const turns = this.#turns[index];
    const hasNeck = segmentsOf(world, snake).length > 0;
    if (this.countdown.number.peek() > 0) turns.clear();
    const queued = turns.add(direction, { direction: world.components.Snake.dir[snake], hasNeck });
    if (queued && world.status === 'playing') this.play.sound(SOUNDS.steer);
  }

  /** Brings the game to rest and, if it is about to move, counts down. Auto play starts at once. */
  #getReady(): void {
    const { run, driver, paused } = this.play;
    const { status, level, tick } = run.world;
    const steered = driver === 'player' && (level.mode !== 'auto' || tick > 0);
    this.scene.rest();
    if (paused.peek() || tick === 0) for (const turns of this.#turns) turns.clear();
    if (steered && status === 'playing' && !paused.peek()) this.countdown.start();
    else this.countdown.stop();
  }
}
