// The pointer on the board: a mouse steers the camera, and a mouse or a finger points at squares.
import type { Point } from '../../../../grid/square.ts';
import type { Camera } from '../../../../platform/graphics/camera.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { HOLD_MS } from '../../../../platform/input/presses.ts';

/** A finger that moves this many CSS pixels is swiping, not pointing. */
const SLIP_PX = 12;

/** Listens until the signal is aborted. */
export function steerByMouse(canvas: HTMLCanvasElement, camera: Camera, signal: AbortSignal): void {
  /** Pans with a mouse whose button is down. Touches are swipes. */
  const pan = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' && event.buttons)
      camera.drag(event.movementX, event.movementY);
  };
  /** Zooms a board that scrolls. With Ctrl the wheel stays the browser's. */
  const zoom = (event: WheelEvent): void => {
    if (!camera.window.peek() || event.ctrlKey) return;
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
  };
  canvas.addEventListener('pointermove', pan, { signal });
  canvas.addEventListener('wheel', zoom, { signal, passive: false });
}

/** Gets the square that is pointed at, or nothing once none is. `isOver` says that a finger has lifted there. */
type PointListener = (square?: Point, isOver?: boolean) => void;

/** A mouse points wherever it moves. A finger points while it is held still, and as it lifts. */
// oxlint-disable-next-line max-lines-per-function -- one gesture, followed through its events
export function watchPointing(stage: Stage, listener: PointListener, signal: AbortSignal): void {
  let finger: { event: PointerEvent; timer: ReturnType<typeof setTimeout> } | undefined;
  /** The square under a pointer. */
  const squareOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = stage.toWorld(clientX, clientY);
    return { x: Math.floor(x), y: Math.floor(y) };
  };
  /** Forgets the finger, and reports where it lifted, if it was pointing still. */
  const end = (square?: Point): void => {
    clearTimeout(finger?.timer);
    finger = undefined;
    listener(square, true);
  };
  const handlers = {
    pointerdown(event: PointerEvent) {
      clearTimeout(finger?.timer);
      if (event.pointerType === 'mouse') listener(squareOf(event));
      else finger = { event, timer: setTimeout(() => listener(squareOf(event)), HOLD_MS) };
    },
    pointermove(event: PointerEvent) {
      const { clientX, clientY } = finger?.event ?? event;
      if (event.pointerType === 'mouse') listener(squareOf(event));
      else if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLIP_PX) end();
    },
    pointerup: (event: PointerEvent) => finger && end(squareOf(event)),
    pointercancel: () => end(),
    pointerleave: (event: PointerEvent) => event.pointerType === 'mouse' && listener(),
    contextmenu: (event: Event) => finger && event.preventDefault(),
  };
  for (const [type, handler] of Object.entries(handlers))
    stage.canvas.addEventListener(type, handler as EventListener, { signal });
  signal.addEventListener('abort', () => clearTimeout(finger?.timer));
}
