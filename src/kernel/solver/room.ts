// How the solver's arrays grow.

/** An array grows by no more than this many items at once, so that a small device can still allocate it. */
const LARGEST_STEP = 2 ** 24;

/** The next length for an array that is full. Untouched pages cost no memory, while each outgrown copy does. */
export function roomFor(length: number): number {
  return length + Math.min(3 * length, LARGEST_STEP);
}
