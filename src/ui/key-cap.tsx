// A key, as it looks on the keyboard.
import type { JSX } from 'preact';
import { keyName } from '../platform/input/layout.ts';

/** What is written on the key `code`. The font has no sideways arrows, so its up arrow is turned. */
export function KeyName({ code }: { code: string }): JSX.Element {
  const heading = /^Arrow(Left|Right)$/.exec(code)?.[1].toLowerCase();
  if (!heading) return <>{keyName(code)}</>;
  return (
    <span class={`arrow-${heading}`} role="img" aria-label={keyName(code)}>
      ↑
    </span>
  );
}

/** The key with the `event.code` `code`. */
export function KeyCap({ code }: { code: string }): JSX.Element {
  return (
    <kbd data-key={code}>
      <KeyName code={code} />
    </kbd>
  );
}
