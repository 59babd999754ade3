// Steering by mouse or touch. A drag moves a target from where the ship is, so no finger hides it.
import { clamp, type Point } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { moveFor } from '../rules/moves.ts';
import { FIELD, SHIP } from '../rules/tuning.ts';

/** Closer than this along an axis, another step would overshoot. */
const CLOSE = SHIP.speed * 0.6;

/** It waits on an axis where another step would overshoot. */
export function moveToward(ship: Point, target: Point): string {
  const x = target.x - ship.x;
  const y = target.y - ship.y;
  return moveFor(Math.abs(x) > CLOSE ? x : 0, Math.abs(y) > CLOSE ? y : 0);
}

export class Drag {
  /** Where the ship is wanted, while a pointer is down. */
  target?: Point;

  readonly #stage: Stage;
  readonly #ship: () => Point;
  #pointer?: Point & { id: number };

  /** Listens on the canvas until the signal is aborted. */
  constructor(stage: Stage, ship: () => Point, signal: AbortSignal) {
    const { canvas } = stage;
    this.#stage = stage;
    this.#ship = ship;
    canvas.addEventListener('pointerdown', (event) => this.#begin(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.#follow(event), { signal });
    canvas.addEventListener('lostpointercapture', (event) => this.#lift(event), { signal });
    window.addEventListener('blur', () => this.end(), { signal });
  }

  /** Lets go of the drag, if there is one. */
  end(): void {
    this.#pointer = this.target = undefined;
  }

  /** The target starts on the ship, wherever the pointer is. */
  #begin({ button, pointerId, clientX, clientY }: PointerEvent): void {
    if (button !== 0) return;
    this.#stage.canvas.setPointerCapture(pointerId);
    this.#pointer = { id: pointerId, ...this.#stage.toWorld(clientX, clientY) };
    this.target = this.#ship();
  }

  /** The target moves as far as the pointer has, within the field. */
  #follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.#pointer?.id !== pointerId || !this.target) return;
    const now = this.#stage.toWorld(clientX, clientY);
    this.target = {
      x: clamp(this.target.x + now.x - this.#pointer.x, SHIP.radius, FIELD.width - SHIP.radius),
      y: clamp(this.target.y + now.y - this.#pointer.y, SHIP.radius, FIELD.height - SHIP.radius),
    };
    this.#pointer = { id: pointerId, ...now };
  }

  /** Other fingers do not end the drag. */
  #lift({ pointerId }: PointerEvent): void {
    if (this.#pointer?.id === pointerId) this.end();
  }
}
