// Scrolling the dock to what has just become of interest.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A ref for an element that is scrolled into view whenever there is a new `reason`. */
export function useInView<E extends Element>(reason: unknown): RefObject<E | null> {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    if (reason) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [reason]);
  return ref;
}
