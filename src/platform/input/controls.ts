// How a game names its controls. Keys, gamepads and touch all arrive as presses of these.

export type Heading = 'up' | 'down' | 'left' | 'right';

export interface Control {
  readonly id: string;
  readonly label: string;
  /** The default keys, as `event.code`s. Players can rebind them. */
  readonly keys: readonly string[];
  /** Its one default key is a mnemonic, as H for Hint: it follows that letter on other layouts. */
  readonly byLetter?: boolean;
  /** Makes it follow the gamepad's cross and left stick, swipes, and the on-screen pad. */
  readonly heading?: Heading;
  /** Buttons of the standard gamepad layout: 0 to 3 are the face buttons. Start and Back are the shell's. */
  readonly buttons?: readonly number[];
  /** Gives it an on-screen button. */
  readonly touch?: boolean;
  /** A held key presses it again and again. */
  readonly repeats?: boolean;
  /** In a game for two, whose it is: it then follows that gamepad and that half of the screen. */
  readonly player?: 1 | 2;
}

/** Buttons of the standard gamepad layout that the shell reads. */
export const PAD = { choose: 0, back: 1, undo: 6, redo: 7, select: 8, start: 9 } as const;

/** The controls that the shell adds to every game's. They cannot be rebound. */
export const SHELL_CONTROLS: readonly Control[] = [
  { id: 'undo', label: 'Undo', keys: ['KeyZ'], byLetter: true, buttons: [PAD.undo], repeats: true },
  { id: 'redo', label: 'Redo', keys: ['KeyY'], byLetter: true, buttons: [PAD.redo], repeats: true },
  { id: 'back', label: 'Menu, or go back', keys: ['Escape'], buttons: [PAD.start] },
  { id: 'pause', label: 'Pause', keys: ['KeyP'], byLetter: true },
  { id: 'mute', label: 'Mute', keys: ['KeyM'], byLetter: true },
  { id: 'message', label: 'Next message', keys: ['KeyN'], byLetter: true, buttons: [PAD.select] },
  { id: 'overlay', label: 'Debug overlay', keys: ['Backquote'] },
];

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const WASD = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' };

export const HEADINGS: readonly Heading[] = ['up', 'down', 'left', 'right'];

/** Up, down, left and right, on the arrows and WASD. `extra` is set in each. */
export function headingControls(extra: Partial<Control> = {}): Control[] {
  return HEADINGS.map((heading) => ({
    id: heading,
    label: heading[0].toUpperCase() + heading.slice(1),
    keys: [ARROWS[heading], WASD[heading]],
    heading,
    ...extra,
  }));
}
