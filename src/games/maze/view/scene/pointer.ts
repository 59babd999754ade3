// Steering the camera with a mouse: drag to pan, and the wheel to zoom.
import type { Camera } from '../../../../platform/graphics/camera.ts';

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
