// Gamepads, polled and turned into downs, repeats and ups like a keyboard's.
import type { Heading } from './controls.ts';

/** A heading, from the cross or the left stick, or a button of the standard layout. */
export type PadInput = Heading | number;

export interface PadEvent {
  /** 1 for the first gamepad that is connected, and so on. */
  pad: number;
  input: PadInput;
  phase: 'down' | 'repeat' | 'up';
}

export const PAD = { choose: 0, back: 1, undo: 6, redo: 7, select: 8, start: 9 } as const;

const CROSS: Record<number, Heading> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const POLL_MS = 12;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 140;

/** A stick must go further to press than to stay pressed, or it would chatter at the edge. */
const STICK = { press: 0.6, stay: 0.35 };

/** The inputs of `gamepad` that are down, given those that were: the keys of `before`. */
function inputsOf({ buttons, axes }: Gamepad, before: ReadonlyMap<PadInput, number>): PadInput[] {
  const [x = 0, y = 0] = axes;
  const tilts = Object.entries({ up: -y, down: y, left: -x, right: x }) as [Heading, number][];
  const tilted = tilts.filter(
    ([heading, tilt]) => tilt > STICK[before.has(heading) ? 'stay' : 'press'],
  );
  const pressed = buttons.flatMap((button, index) =>
    button.pressed ? [CROSS[index] ?? index] : [],
  );
  return [...pressed, ...tilted.map(([heading]) => heading)];
}

/** The changes from `repeatAt` (when each held input repeats, which this updates) to `inputs`. */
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

/** The gamepads that are connected. A page may be forbidden to ask. */
function connected(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((gamepad) => !!gamepad);
  } catch {
    return [];
  }
}

/** Tells `listener` of all that happens on the first two gamepads, from now on. */
export function watchGamepads(listener: (event: PadEvent) => void): void {
  const held = [new Map<PadInput, number>(), new Map<PadInput, number>()];
  setInterval(() => {
    const gamepads = connected();
    held.forEach((repeatAt, index) => {
      const inputs = gamepads[index] ? inputsOf(gamepads[index], repeatAt) : [];
      for (const change of changes(repeatAt, inputs)) listener({ pad: index + 1, ...change });
    });
  }, POLL_MS);
}
