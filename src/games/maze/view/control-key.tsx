// The key that a control of the maze is on.
import type { JSX } from 'preact';
import { keysFor } from '../../../platform/input/bindings.ts';
import { KeyCap } from '../../../ui/key-cap.tsx';
import { maze } from '../rules/game.ts';
import { CONTROLS } from './controls.ts';

/** The first key of the control `id`, as the player has bound it. */
export function ControlKey({ id }: { id: string }): JSX.Element {
  const [code] = keysFor({ game: maze, controls: CONTROLS }, id);
  return (
    <span class="maze-key" aria-hidden="true">
      {code && <KeyCap code={code} />}
    </span>
  );
}
