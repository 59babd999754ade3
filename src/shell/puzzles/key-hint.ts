// The name of a control's key, for the hint on a button.
import { keysFor } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/layout.ts';
import type { Session } from '../play/session.ts';

/** Gives nothing if the game has no such control. */
export function keyHint({ view }: Session, control: string): string | undefined {
  return keysFor(view, control).map(keyName).at(0);
}
