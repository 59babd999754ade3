// A key, as it looks on the keyboard.
import type { JSX } from 'preact';
import { keyName } from '../platform/input/bindings.ts';

/** The key with the `event.code` `code`. */
export function KeyCap({ code }: { code: string }): JSX.Element {
  return <kbd data-key={code}>{keyName(code)}</kbd>;
}
