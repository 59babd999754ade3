// Code that loads late: when a component is first drawn, or after the page's first frame.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../kernel/problems.ts';
import { notify } from '../platform/notices.ts';

/** A part fails to load when the network does, or a new release has replaced it. */
function report(error: unknown): void {
  notify(`This part could not be loaded (${messageOf(error)}). Reload the page.`, 'error');
}

/** Whether a game has been drawn yet. */
export const firstFrameDrawn = signal(false);

/** The signal is empty until the code has arrived. */
export function loadAfterFirstFrame<T>(load: () => Promise<T>): ReadonlySignal<T | undefined> {
  const loaded = signal<T>();
  firstFrameDrawn.subscribe((drawn) => {
    if (drawn) load().then((value) => (loaded.value = value), report);
  });
  return loaded;
}

interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Loads the code ahead, for a part that must be there on the frame that it is first drawn in. */
  preload(): void;
}

/** A component that draws nothing until the real one has loaded. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props>>();
  /** The browser fetches a module only once, however often this is called. */
  const preload = (): void => void load().then((part) => (loaded.value = part), report);
  /** The real component, once it is there. */
  const Placeholder = (props: Props): JSX.Element | null => {
    useEffect(preload, []);
    const Part = loaded.value;
    return Part ? <Part {...props} /> : null;
  };
  return Object.assign(Placeholder, { preload });
}
