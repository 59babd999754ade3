// Moving the focus through a menu by headings, for the arrow keys and the gamepad.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RefObject } from 'preact';
import { menuMove } from '../platform/audio/menu-sounds.ts';
import { playSound } from '../platform/audio/mixer.ts';
import type { Heading } from '../platform/input/controls.ts';

const SCROLL_PX = 80;
const FOCUSABLE =
  ':is(button, input, select, textarea, a[href], [tabindex]):not(:disabled, [tabindex="-1"])';

/** The menu in front: the top dialog, else the last element marked `data-menu`. */
export function frontMenu(): HTMLElement | undefined {
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog[open]')];
  return dialogs.at(-1) ?? [...document.querySelectorAll<HTMLElement>('[data-menu]')].at(-1);
}

/** Sideways gaps count less than the gap ahead. Infinity for a box that is behind, or in another row. */
function distanceToward(from: DOMRect, to: DOMRect, heading: Heading): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  if (gaps[heading] < -4) return Infinity;
  const vertical = heading === 'up' || heading === 'down';
  const aside = vertical ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
  if (!vertical && aside >= 0) return Infinity;
  const drift = Math.abs(from.left - to.left) + Math.abs(from.top - to.top);
  return gaps[heading] + Math.max(0, aside) / 8 + drift / 1000;
}

/** The nearest that way. Up and down come round at the ends, but not into a part marked `data-aside`. */
function nextItem(
  items: HTMLElement[],
  current: Element,
  heading: Heading,
): HTMLElement | undefined {
  const from = current.getBoundingClientRect();
  const scores = items.map((item) => distanceToward(from, item.getBoundingClientRect(), heading));
  const best = Math.min(...scores);
  if (best < Infinity) return items[scores.indexOf(best)];
  const last = items.findLast((item) => !item.closest('[data-aside]'));
  return { up: last, down: items[0], left: undefined, right: undefined }[heading];
}

/** A focused text that runs on past the dialog's edge scrolls first. Returns whether it did. */
function scrolls(focused: HTMLElement, heading: Heading): boolean {
  const body = focused.matches('section') ? focused.closest('.dialog-body') : null;
  if (!body || heading === 'left' || heading === 'right') return false;
  const before = body.scrollTop;
  body.scrollTop += heading === 'up' ? -SCROLL_PX : SCROLL_PX;
  return body.scrollTop !== before;
}

/** If the focus is outside the menu, its first control takes it. */
export function moveFocus(menu: HTMLElement, heading: Heading): void {
  const items = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (item) => item.offsetParent,
  );
  const current = document.activeElement as HTMLElement;
  if (scrolls(current, heading)) return;
  const next = items.includes(current) ? nextItem(items, current, heading) : items[0];
  if (!next || next === current) return;
  next.focus();
  playSound(menuMove);
}

/** Nothing scrolls. */
export function focusFirst(element: HTMLElement | null): void {
  element?.querySelector<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
}

/** A ref for an element whose first control takes the focus when it appears. */
export function useFirstFocus<E extends HTMLElement>(wanted = true): RefObject<E | null> {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    if (wanted) focusFirst(ref.current);
  }, []);
  return ref;
}
