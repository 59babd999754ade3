// Keeping the taps that were meant for a game off the screen that ends it.
import { isOver } from '../../kernel/run.ts';
import { activates, codeOf } from '../../platform/input/keyboard.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { controlOnKey } from '../input/controls.ts';
import { worksAtPuzzleEnd } from '../puzzles/commands.ts';
import type { Session } from './session.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** How long a device must be left alone before its presses count on the end screen. */
const PAUSE_MS = 700;

/** It listens to keys and clicks by itself, ahead of the page. Gamepads have to ask it. */
export class MashGuard {
  /** What was last played with. */
  lastDevice: Device = 'keyboard';
  readonly #session: Session;
  /** For each device that has just been pressed, the timer of its pause. */
  readonly #timers = new Map<Device, ReturnType<typeof setTimeout>>();
  #ignoresClick = false;

  /** Only a player's session is guarded. */
  constructor(session: Session) {
    this.#session = session;
    if (session.driver !== 'player') return;
    const options = { capture: true, signal: session.lifetime };
    window.addEventListener('keydown', (event) => this.#key(event), options);
    window.addEventListener('pointerdown', (event) => this.#pointer(event), options);
    window.addEventListener('click', (event) => this.#click(event), options);
  }

  /** Takes note of a press, and says whether it must do nothing: the run is over, and the tapping is not. */
  ignores(device: Device): boolean {
    const { run, driver, menuOpen } = this.#session;
    if (driver !== 'player' || menuOpen.peek() || openDialogs.peek() > 0) return false;
    const onEndScreen = isOver(run) && this.#session.hasEnded();
    if (onEndScreen && !this.#timers.has(device)) return false;
    this.lastDevice = device;
    clearTimeout(this.#timers.get(device));
    this.#timers.set(
      device,
      setTimeout(() => this.#timers.delete(device), PAUSE_MS),
    );
    return onEndScreen;
  }

  /** Only the game's keys count, and those that press a button. A key that is held keeps coming. */
  #key(event: KeyboardEvent): void {
    const control = controlOnKey(this.#session, codeOf(event));
    const plays = activates(event) || (control && !worksAtPuzzleEnd(this.#session, control));
    if (plays && this.ignores('keyboard')) swallow(event);
  }

  /** A tap or a swipe on the board, its buttons, or the end screen over them. */
  #pointer({ target, pointerType }: PointerEvent): void {
    const onField = target instanceof Element && target.closest('.playfield') !== null;
    this.#ignoresClick = onField && this.ignores(pointerType === 'mouse' ? 'mouse' : 'touch');
  }

  /** A click that a key has made has no `detail`. */
  #click(event: MouseEvent): void {
    if (this.#ignoresClick && event.detail > 0) swallow(event);
  }
}

/** Neither the page nor the browser gets the event. */
function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
