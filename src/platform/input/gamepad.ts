// Gamepads, polled and turned into downs, repeats and ups like a keyboard's.
import { PAD, type Heading } from './controls.ts';

/** A heading, from the cross or the left stick, or a button of the standard layout. */
export type PadInput = Heading | number;

export interface PadEvent {
  /** The gamepad's slot, 1 or 2, which it keeps while it is connected. */
  pad: number;
  input: PadInput;
  phase: 'down' | 'repeat' | 'up';
}

interface Slot {
  readonly pad: number;
  /** Where the browser lists the gamepad that has this slot, or had it last; -1 before any has. */
  index: number;
  /** When each input that is held will repeat. */
  readonly repeatAt: Map<PadInput, number>;
}

const CROSS: Record<number, Heading> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const POLL_MS = 12;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 140;

/** A stick must go further to press than to stay pressed, or it would chatter at the edge. */
const STICK = { press: 0.6, stay: 0.35 };

/**
 * On a gamepad whose layout the browser does not know, a button's number says little. Only those count
 * that nearly all pads share, and that lose nothing if they are elsewhere: two to act, and the menu's.
 */
const ON_ANY_LAYOUT = new Set<number>([PAD.choose, PAD.back, PAD.select, PAD.start]);

/** The inputs that are down. The keys of `before` are those that were, which a stick keeps more easily. */
function inputsOf(gamepad: Gamepad, before: ReadonlyMap<PadInput, number>): PadInput[] {
  const { buttons, axes, mapping } = gamepad;
  const [x = 0, y = 0] = axes;
  const tilts = Object.entries({ up: -y, down: y, left: -x, right: x }) as [Heading, number][];
  const tilted = tilts.filter(
    ([heading, tilt]) => tilt > STICK[before.has(heading) ? 'stay' : 'press'],
  );
  const pressed = buttons.flatMap((button, index) =>
    button.pressed && (mapping !== '' || ON_ANY_LAYOUT.has(index)) ? [CROSS[index] ?? index] : [],
  );
  return [...pressed, ...tilted.map(([heading]) => heading)];
}

/** Compares the inputs with those held before, and brings their repeat times up to date. */
function changes(repeatAt: Map<PadInput, number>, inputs: PadInput[]): Omit<PadEvent, 'pad'>[] {
  const now = performance.now();
  const released = [...repeatAt.keys()].filter((input) => !inputs.includes(input));
  for (const input of released) repeatAt.delete(input);
  const events: Omit<PadEvent, 'pad'>[] = released.map((input) => ({ input, phase: 'up' }));
  for (const input of new Set(inputs)) {
    const due = repeatAt.get(input);
    if (due !== undefined && now < due) continue;
    repeatAt.set(input, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
    events.push({ input, phase: due === undefined ? 'down' : 'repeat' });
  }
  return events;
}

/** The browser's list of gamepads, with a gap where one has gone. A page may be forbidden to ask. */
function listGamepads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

/** A new gamepad gets the first slot that is empty, or whose own gamepad has gone. */
function assignSlots(slots: Slot[], gamepads: (Gamepad | null)[]): void {
  gamepads.forEach((gamepad, index) => {
    if (!gamepad || slots.some((slot) => slot.index === index)) return;
    const free = slots.find((slot) => !gamepads[slot.index]);
    if (free) free.index = index;
  });
}

/** Polls up to two gamepads, for as long as the page lives. */
export function watchGamepads(listener: (event: PadEvent) => void): void {
  const slots = [1, 2].map((pad): Slot => ({ pad, index: -1, repeatAt: new Map() }));
  setInterval(() => {
    const gamepads = listGamepads();
    assignSlots(slots, gamepads);
    for (const { pad, index, repeatAt } of slots) {
      const gamepad = gamepads[index];
      const inputs = gamepad ? inputsOf(gamepad, repeatAt) : [];
      for (const change of changes(repeatAt, inputs)) listener({ pad, ...change });
    }
  }, POLL_MS);
}
