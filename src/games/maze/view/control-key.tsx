// The key that a control of the maze is on.
import type { JSX } from 'preact';
import { keysFor } from '../../../platform/input/bindings.ts';
import { KeyCap } from '../../../ui/key-cap.tsx';
import { CONTROLS } from './controls.ts';

/** The first key of the control `id`, as the player has bound it. */
export function ControlKey({ id }: { id: string }): JSX.Element {
  const [code] = keysFor(
    'maze',
    CONTROLS.find((control) => control.id === id)!,
  );
  return (
    <span class="maze-key" aria-hidden="true">
      {code && <KeyCap code={code} />}
    </span>
  );
}
