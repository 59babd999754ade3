// Components whose code loads when they are first drawn.
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../kernel/problems.ts';
import { notify } from '../platform/notices.ts';

/** Tells the player of the `error` that kept a part from loading. */
function report(error: unknown): void {
  notify(`This part could not be loaded (${messageOf(error)}). Reload the page.`, 'error');
}

/** A component that draws nothing until `load` has given the real one. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props>>();
  return (props) => {
    useEffect(() => void load().then((part) => (loaded.value = part), report), []);
    const Part = loaded.value;
    return Part ? <Part {...props} /> : null;
  };
}
