// The hooks that several of the shell's screens use.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reportErrors } from './errors.ts';

const CLOCK_MS = 10_000;

/** For an effect to return: `start` ties all that it begins to the signal, and the clean-up aborts that. */
export function abortOnCleanup(start: (signal: AbortSignal) => unknown): () => void {
  const controller = new AbortController();
  start(controller.signal);
  return () => controller.abort();
}

/**
 * Nothing until `load` is done; its failure is shown to the player. A change in `inputs` loads again,
 * and the old value stays meanwhile, unless the `key` has changed too.
 */
export function useAsync<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[] = [],
  key = '',
): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  /** A late result is dropped. */
  const start = (signal: AbortSignal): void =>
    reportErrors(load(signal).then((value) => signal.aborted || setLoaded({ key, value })));
  useEffect(() => abortOnCleanup(start), [key, ...inputs]);
  return loaded?.key === key ? loaded.value : undefined;
}

/** Draws a component again as time passes, and when the player comes back to a tab that was left for long. */
export function useClock(): void {
  const [, setTime] = useState(0);
  /** Takes the time. */
  const redraw = (): void => setTime(Date.now());
  useEffect(() => {
    const timer = setInterval(redraw, CLOCK_MS);
    window.addEventListener('focus', redraw);
    return () => {
      clearInterval(timer);
      window.removeEventListener('focus', redraw);
    };
  }, []);
}

/** A ref for an element that is scrolled into view whenever there is a new `reason`. */
export function useInView<E extends Element>(reason: unknown): RefObject<E | null> {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    if (reason) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [reason]);
  return ref;
}
