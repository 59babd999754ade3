// Finding the control of a running game that a key, a button or a swipe stands for.
import { controlOn } from '../../platform/input/bindings.ts';
import type { Control } from '../../platform/input/controls.ts';
import type { PadInput } from '../../platform/input/gamepad.ts';
import { asArrow } from '../../platform/input/keyboard.ts';
import type { Session } from '../play/session.ts';

/** The controls that count just now: a game may offer only some in each state. */
export function controlsOf({ view, run }: Pick<Session, 'view' | 'run'>): readonly Control[] {
  return view.controlsIn?.(run.world) ?? view.controls;
}

/** Whether two players share the controls. */
export function isForTwo(session: Session): boolean {
  return controlsOf(session).some(({ player }) => player === 2);
}

/** A number pad's arrow that is not bound itself acts as the arrow. */
export function controlOnKey(session: Session, code: string): Control | undefined {
  const { view } = session;
  return controlOn(view, controlOn(view, code) ? code : asArrow(code), controlsOf(session));
}

/** The control for a player's gamepad input, or for a swipe on their half of the screen. */
export function controlOnGamepad(
  session: Session,
  input: PadInput,
  player: number,
): Control | undefined {
  const own = controlsOf(session).filter(
    (control) => !isForTwo(session) || (control.player ?? player) === player,
  );
  return own.find(
    ({ heading, buttons }) => heading === input || buttons?.includes(input as number),
  );
}
