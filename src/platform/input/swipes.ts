// Swipes on a touch screen, as headings.
import type { Heading } from './controls.ts';

export interface Swipe {
  heading: Heading;
  /** The half of the element where the finger came down: 1 for the left. */
  side: 1 | 2;
}

interface Finger {
  x: number;
  y: number;
  side: 1 | 2;
  /** Its last heading: going on that way is still the same swipe. */
  heading?: Heading;
}

const SWIPE_PX = 24;

/** Moves the finger's anchor once it has gone far enough. Returns a heading only if it is a new one. */
function follow(finger: Finger, { clientX: x, clientY: y }: PointerEvent): Heading | undefined {
  const dx = x - finger.x;
  const dy = y - finger.y;
  if (Math.hypot(dx, dy) < SWIPE_PX) return undefined;
  const sideways = dx > 0 ? 'right' : 'left';
  const heading = Math.abs(dx) > Math.abs(dy) ? sideways : dy > 0 ? 'down' : 'up';
  const turned = heading !== finger.heading;
  Object.assign(finger, { x, y, heading });
  return turned ? heading : undefined;
}

/** Where a finger has come down, and on which player's half of the element. */
function fingerAt(element: HTMLElement, { clientX: x, clientY: y }: PointerEvent): Finger {
  const { left, width } = element.getBoundingClientRect();
  return { x, y, side: x < left + width / 2 ? 1 : 2 };
}

/** The mouse makes no swipes. Two fingers at once are a pinch, unless they belong to two players. */
// oxlint-disable-next-line max-lines-per-function -- one gesture, followed through its four events
export function watchSwipes(
  element: HTMLElement,
  listener: (swipe: Swipe) => void,
  { signal, twoPlayers }: { signal: AbortSignal; twoPlayers: () => boolean },
): void {
  const fingers = new Map<number, Finger>();
  const handlers = {
    pointerdown(event: PointerEvent) {
      if (event.pointerType === 'mouse') return;
      if (!event.isPrimary && !twoPlayers()) fingers.clear();
      else fingers.set(event.pointerId, fingerAt(element, event));
    },
    pointermove(event: PointerEvent) {
      const finger = fingers.get(event.pointerId);
      const heading = finger && follow(finger, event);
      if (heading) listener({ heading, side: finger.side });
    },
    pointerup: (event: PointerEvent) => fingers.delete(event.pointerId),
    pointercancel: (event: PointerEvent) => fingers.delete(event.pointerId),
  };
  for (const type of Object.keys(handlers) as (keyof typeof handlers)[]) {
    element.addEventListener(type, handlers[type], { signal });
  }
  // Or Chromium takes a quick swipe for a fling, and swallows the next tap.
  element.addEventListener('touchmove', (event) => event.preventDefault(), { signal });
}
