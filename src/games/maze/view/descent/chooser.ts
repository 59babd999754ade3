// Turning presses into the one move that takes an upgrade and an exit.
import { signal } from '@preact/signals';
import { menuChoose, menuMove } from '../../../../platform/audio/menu-sounds.ts';
import { notify } from '../../../../platform/notices.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { CHOICES, isChoosing, moveFor, type Side } from '../../rules/descent/room.ts';
import { happened } from '../../rules/events.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { cardWords, exitText, noteOn } from './words.ts';

/** Presses are dropped for this long after the last kill, and after a choice: they were meant for what came before. */
const DEAF_MS = { cleared: 700, chosen: 350 };
const STEPS: Record<string, number | undefined> = { up: -1, left: -1, down: 1, right: 1 };
const CONFIRMS = ['fire', 'wait', 'use'];

export class Chooser {
  /** The card that is pointed at. None is at first, so that one press too many takes nothing. */
  readonly card = signal<number | undefined>(undefined);
  /** Whether that card has been picked, so that left and right now choose the exit. */
  readonly isPicked = signal(false);
  readonly #play: Play<MazeWorld>;
  #deafUntil = 0;

  /** It acts only in a room of Descent. */
  constructor(play: Play<MazeWorld>) {
    this.#play = play;
  }

  /** Whether a choice is waiting. */
  get isOpen(): boolean {
    const { world } = this.#play.run;
    return isChoosing(world) && world.status === 'playing';
  }

  /** Starts afresh after any change of the world. */
  show(change: Change): void {
    this.card.value = undefined;
    this.isPicked.value = false;
    if (change !== 'tick' || !happened(this.#play.run.world, 'room-cleared')) return;
    this.#play.breakRepeat();
    this.#deafUntil = performance.now() + DEAF_MS.cleared;
  }

  /** Takes a press that would otherwise be a move. Returns false if it is none of the chooser's business. */
  press(control: string): boolean {
    if (this.#isDeaf()) return true;
    if (!this.isOpen) return false;
    const card = this.card.peek();
    if (this.isPicked.peek()) this.#pressAtExits(control);
    else if (STEPS[control]) this.#point(STEPS[control]);
    else if (CONFIRMS.includes(control) && card !== undefined) this.pick(card);
    else if (CONFIRMS.includes(control)) this.#play.announce('Choose an upgrade with the arrows');
    return true;
  }

  /** Picks an upgrade. Nothing is final until an exit is chosen. */
  pick(card: number): void {
    if (this.#isDeaf() || this.#play.driver !== 'player') return;
    this.card.value = card;
    this.isPicked.value = true;
    this.#play.sound(menuChoose);
    this.#play.announce(this.#play.run.world.level.drawn!.exits.map(exitText).join('. '));
  }

  /** Makes the move, and goes straight on to the next room. */
  leave(side: Side): void {
    if (!this.isPicked.peek()) return;
    this.#play.move(moveFor({ card: this.card.peek()!, side }));
    this.#play.advance();
    this.#deafUntil = performance.now() + DEAF_MS.chosen;
  }

  /** Points at the card of a hinted choice, and names its exit. Returns false for any other move. */
  follow(move: string): boolean {
    const choice = CHOICES.get(move);
    if (!choice) return false;
    this.card.value = choice.card;
    notify(`Hint: upgrade ${choice.card + 1}, and the exit on the ${choice.side}`);
    return true;
  }

  /** Whether presses are being dropped. */
  #isDeaf(): boolean {
    return performance.now() < this.#deafUntil;
  }

  /** Left and right leave, and up goes back to the upgrades. */
  #pressAtExits(control: string): void {
    if (control === 'left' || control === 'right') this.leave(control);
    else if (control === 'up') this.isPicked.value = false;
  }

  /** Points at the next card that way, coming round at the ends. */
  #point(step: number): void {
    const { drawn, upgrades } = this.#play.run.world.level;
    const { length } = drawn!.offer;
    const card = ((this.card.peek() ?? (step > 0 ? -1 : 0)) + step + length) % length;
    const offered = drawn!.offer[card];
    this.card.value = card;
    this.#play.sound(menuMove);
    const { title, summary } = cardWords(offered);
    this.#play.announce(`${title}: ${summary} ${noteOn(offered, upgrades!)}`);
  }
}
