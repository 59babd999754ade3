// A key, as it looks on the keyboard.
import type { JSX } from 'preact';
import { keysFor } from '../platform/input/bindings.ts';
import { keyName } from '../platform/input/layout.ts';
import type { Play } from './game-view.ts';

/** The font has no sideways arrows, so its up arrow is turned. */
export function KeyName({ code }: { code: string }): JSX.Element {
  const heading = /^Arrow(Left|Right)$/.exec(code)?.[1].toLowerCase();
  if (!heading) return <>{keyName(code)}</>;
  return (
    <span class={`arrow-${heading}`} role="img" aria-label={keyName(code)}>
      ↑
    </span>
  );
}

/** The code is an `event.code`, and the cap shows what this keyboard prints there. */
export function KeyCap({ code }: { code: string }): JSX.Element {
  return (
    <kbd data-key={code}>
      <KeyName code={code} />
    </kbd>
  );
}

/** A control's first key, as the player has bound it. Touch screens and screen readers leave it out. */
export function ControlKey({ play, id }: { play: Play; id: string }): JSX.Element {
  const [code] = keysFor(play.view, id);
  return (
    <span class="key-hint" aria-hidden="true">
      {code && <KeyCap code={code} />}
    </span>
  );
}
