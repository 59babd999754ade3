// What a finger does to an on-screen button.
import { useRef } from 'preact/hooks';
import type { Control } from '../../platform/input/controls.ts';
import { HOLD_MS, pressDown, release } from '../../platform/input/presses.ts';
import type { Session } from '../play/session.ts';

/** The button's handlers. A control that can be previewed acts as the finger lifts, unless that was a hold. */
// oxlint-disable-next-line max-lines-per-function -- one gesture, followed through its events
export function useFinger(
  { presenter, presses }: Session,
  control: Control,
): Record<string, () => void> {
  const source = `touch/${control.id}`;
  const finger = useRef<{ timer?: ReturnType<typeof setTimeout>; isHeld?: boolean }>({});
  /** Previews the control from now on. */
  const hold = (): void => {
    finger.current = { isHeld: true };
    presenter.preview?.(control.id);
  };
  /** Ends a press or a preview. */
  const letGo = (): void => {
    clearTimeout(finger.current.timer);
    if (finger.current.isHeld) presenter.preview?.();
    finger.current = {};
    release(presses, source);
  };
  return {
    onPointerDown() {
      if (presenter.canPreview?.(control.id)) finger.current = { timer: setTimeout(hold, HOLD_MS) };
      else pressDown(presses, source, control);
    },
    onPointerUp() {
      if (finger.current.timer) pressDown(presses, source, control);
      letGo();
    },
    onPointerLeave: letGo,
  };
}
