// Guarding a level's end against hasty presses. Only those that would discard something are dropped.
import { effect } from '@preact/signals';
import { isOver } from '../../kernel/run.ts';
import { activates, codeOf, isField } from '../../platform/input/keyboard.ts';
import { settings } from '../../platform/settings.ts';
import { controlOnKey } from '../input/controls.ts';
import { isRanked } from '../ranking/eligibility.ts';
import type { Session } from './session.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** One press of a key, a gamepad's button or a pointer. */
export interface Press {
  device: Device;
  /** When it was made, by `performance.now`. */
  at: number;
  /** The key's code, or the gamepad's button. */
  input?: string | number;
  /** Where the pointer was. */
  spot?: { x: number; y: number };
  /** Whether it would choose a menu's entry. */
  chooses: boolean;
  /** The letter that it types, if any. */
  letter?: string;
}

/** Presses closer together than this go on from the game. */
const TAPPING_MS = 700;
/** An ending is guarded for this long at most, however the tapping goes on. */
const GUARDED_MS = 1200;
/** A second press within this time, and for a pointer this near, is a double press. */
const DOUBLE = { ms: 500, pixels: 40 };
/** A steering letter that follows another this quickly is no start of a name. */
const STEERING_MS = 300;

/** The last press, if it chose something at a level's end. It outlasts the session that it ends. */
let choice: Press | undefined;

/** Whether a press repeats an earlier one at once. */
function doubles(first: Press, { device, input, at, spot }: Press): boolean {
  const apart = first.spot && spot ? Math.hypot(spot.x - first.spot.x, spot.y - first.spot.y) : 0;
  const same = device === first.device && input === first.input && apart < DOUBLE.pixels;
  return same && at - first.at < DOUBLE.ms;
}

/** It listens to keys and pointers by itself, ahead of the page. Gamepads have to ask it. */
export class MashGuard {
  /** What was last played with. */
  lastDevice: Device = 'keyboard';
  readonly #session: Session;
  /** The last of the presses that have followed each other without a pause since the game. */
  #tapping?: Press;
  /** When the ending came on the screen, while it is there. */
  #endedAt?: number;
  /** The clicks that the last press may not make. */
  #barred?: 'discarding' | 'all';
  /** The letters typed for a name field that is still to come. Nothing once it has come. */
  #typed?: string = '';

  /** Only a player's session is guarded. */
  constructor(session: Session) {
    this.#session = session;
    if (session.driver !== 'player') return;
    const options = { capture: true, signal: session.lifetime };
    window.addEventListener('keydown', (event) => this.#key(event), options);
    window.addEventListener('pointerdown', (event) => this.#pointer(event), options);
    window.addEventListener('click', (event) => this.#click(event), options);
    const stop = effect(() => this.#watchEnding());
    session.lifetime.addEventListener('abort', stop);
  }

  /** Takes note of a press. Returns true for the second half of a double press, which would spend a new level's first turn. */
  ignores(press: Press): boolean {
    const { run, driver, paused } = this.#session;
    this.#barred = undefined;
    if (driver !== 'player' || paused.peek()) return false;
    const playing = run.world.status === 'playing';
    if (playing && choice && doubles(choice, press)) return true;
    choice = !playing && press.chooses ? press : undefined;
    this.#followTapping(press);
    return false;
  }

  /** Hands the name field what was typed before it came. */
  takeTyped(): string {
    const typed = this.#typed ?? '';
    this.#typed = undefined;
    return typed;
  }

  /** Keeps the time at which the ending came up. */
  #watchEnding(): void {
    this.#session.revision.valueOf();
    this.#endedAt = this.#session.hasEnded() ? (this.#endedAt ?? performance.now()) : undefined;
  }

  /** Tapping that goes on into an ending may not leave it, for a moment. */
  #followTapping(press: Press): void {
    const last = this.#tapping;
    if (this.#endedAt === undefined) this.lastDevice = press.device;
    else if (last?.device !== press.device || press.at - last.at > TAPPING_MS) return;
    else if (press.at - this.#endedAt < GUARDED_MS) this.#barred = 'discarding';
    this.#tapping = press;
  }

  /** A letter goes to the name, if one is wanted and the letter is not steering that goes on. */
  #key(event: KeyboardEvent): void {
    if (isField(event.target) && event.target !== nameField()) return;
    const input = codeOf(event);
    const letter = letterOf(event);
    const steers = controlOnKey(this.#session, input) !== undefined;
    const press = { device: 'keyboard', at: event.timeStamp, input, letter } as const;
    const forName = letter !== undefined && this.#wantsName();
    if (forName && !(steers && this.#stillSteers(event))) return this.#type(event);
    if (this.#typed && [' ', 'Backspace'].includes(event.key)) return this.#type(event);
    if (!steers && !activates(event)) choice = undefined;
    else if (this.ignores({ ...press, chooses: activates(event) }) || forName) swallow(event);
  }

  /** Whether the run is over, and its end screen has a name field or is about to. */
  #wantsName(): boolean {
    const session = this.#session;
    if (session.paused.peek() || !isOver(session.run)) return false;
    const isToCome = this.#typed !== undefined && !settings.peek().name && isRanked(session);
    return isToCome || nameField() !== null;
  }

  /** Whether a letter is held from the game, or follows hard on the last one that steered. */
  #stillSteers({ key, repeat, timeStamp }: KeyboardEvent): boolean {
    const last = this.#tapping;
    const follows = last?.letter && timeStamp - last.at < STEERING_MS && key === key.toLowerCase();
    return last !== undefined && (repeat || !!follows);
  }

  /** Sends a key to the name field, or keeps it until that comes. Typing ends the tapping. */
  #type(event: KeyboardEvent): void {
    this.#tapping = this.#barred = undefined;
    this.lastDevice = 'keyboard';
    event.stopImmediatePropagation();
    if (this.#typed === undefined) return nameField()?.focus();
    this.#typed = event.key === 'Backspace' ? this.#typed.slice(0, -1) : this.#typed + event.key;
    event.preventDefault();
  }

  /** A tap or a swipe on the board, its buttons, or the ending over them. */
  #pointer(event: PointerEvent): void {
    const { target, pointerType, timeStamp: at, x, y } = event;
    const device = pointerType === 'mouse' ? 'mouse' : 'touch';
    this.#barred = undefined;
    if (!(target instanceof Element && target.closest('.playfield'))) return;
    if (!this.ignores({ device, at, spot: { x, y }, chooses: true })) return;
    this.#barred = 'all';
    swallow(event);
  }

  /** Keys and gamepads choose an entry by clicking it, so this bars them too. */
  #click(event: MouseEvent): void {
    const discards = event.target instanceof Element && event.target.closest('[data-discards]');
    if (this.#barred === 'all' || (this.#barred && discards)) swallow(event);
    this.#barred = undefined;
  }
}

/** The letter or digit that a key types. A shortcut of the browser's types none. */
function letterOf({ key, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  return !ctrlKey && !metaKey && /^[\p{L}\p{N}]$/u.test(key) ? key : undefined;
}

/** The end screen's name field, while it has one. */
function nameField(): HTMLElement | null {
  return document.querySelector('.ending .name-form input');
}

/** Neither the page nor the browser gets the event. */
function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
