// Treasure Finder's side of one play: it turns presses into moves, and results into sounds and words.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { distance, stepBetween } from '../../../grid/square.ts';
import { prepareSounds } from '../../../platform/audio/mixer.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Frame, Play, PlayProps } from '../../../ui/game-view.ts';
import { GamePresenter } from '../../../ui/presenter.ts';
import { resultInWords } from '../rules/descriptions.ts';
import { currentPlayer, isAutomaticTurn, lastResult } from '../rules/players.ts';
import type { TreasureWorld } from '../rules/world.ts';
import { eventSounds } from './audio/event-sounds.ts';
import { MUSIC } from './audio/music.ts';
import { SOUNDS } from './audio/sounds.ts';
import { postResults } from './panel.tsx';
import { TreasureScene } from './scene/scene.ts';
import { announcementOf } from './announcements.ts';

export type TreasureProps = PlayProps<TreasureWorld, TreasurePresenter>;

const ENDING_DELAY_MS = 700;
/** More presses than this during the bot's turn are a slip, not a plan. */
const MOST_QUEUED = 4;

export class TreasurePresenter extends GamePresenter<TreasureWorld, TreasureScene> {
  /** Each player's last result, in words. */
  #results = ['', ''];
  /** The moves that wait for the bot to finish. */
  #queue: string[] = [];

  /** A click on the board is a step too. */
  constructor(play: Play<TreasureWorld>, stage: Stage) {
    super(play, new TreasureScene(stage, play.run));
    const options = { signal: play.lifetime };
    stage.canvas.addEventListener('click', (event) => this.#stepTo(event), options);
    prepareSounds(Object.values(SOUNDS));
  }

  /** Also plays a queued move, once the bot has had its turn. */
  draw({ now }: Frame): boolean {
    this.#playQueued();
    return this.scene.draw(now) || this.#queue.length > 0;
  }

  /** Between two people, a press in a skipped turn is spent with it. */
  press(control: string): void {
    const { world } = this;
    const spent = world.level.mode === 'versus' && isAutomaticTurn(world) && control !== 'quit';
    if (!spent && this.#queue.length < MOST_QUEUED) this.#queue.push(control);
    this.#playQueued();
  }

  /** Drops the queued moves and the older result. */
  protected afterCut(): void {
    this.#queue = [];
    this.#report(['', '']);
  }

  /** The game's last turn has the screen for a moment. */
  protected afterTick(): void {
    this.#report(this.#results);
    this.playSounds(eventSounds(this.world));
    if (this.world.status !== 'playing') this.play.delayEnding(ENDING_DELAY_MS);
  }

  /** Puts the last result among the earlier ones, posts and announces it, and sets the music. */
  #report(earlier: string[]): void {
    const { world } = this;
    const result = lastResult(world);
    this.#results = result ? earlier.with(result.player - 1, resultInWords(world)) : earlier;
    postResults(this.play.messages, this.#results);
    this.play.announce(announcementOf(world));
    this.playMusic(MUSIC);
  }

  /** Makes the next queued move, if a player is awaited. */
  #playQueued(): void {
    const { world } = this;
    if (world.status !== 'playing') this.#queue = [];
    const move = isAutomaticTurn(world) ? undefined : this.#queue.shift();
    if (move) this.play.move(move);
  }

  /** Only a click beside the awaited player counts. */
  #stepTo({ clientX, clientY }: MouseEvent): void {
    const { world } = this;
    const { x, y } = this.scene.stage.toWorld(clientX, clientY);
    const from = positionOf(world, currentPlayer(world));
    const to = { x: Math.floor(x), y: Math.floor(y) };
    if (isAutomaticTurn(world) || distance(from, to) !== 1) return;
    this.play.press(DIRECTION_NAMES[stepBetween(from, to)]);
  }
}
