// Steering by mouse or touch. A drag moves a target from where the ship is, so no finger hides it.
import { clamp, type Point } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { moveFor } from '../rules/moves.ts';
import { FIELD, SHIP } from '../rules/tuning.ts';

/** Closer than this along an axis, another step would overshoot. */
const CLOSE = SHIP.speed * 0.6;

/** The one of the nine moves that takes a ship at `ship` toward `target`. */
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

  /** Follows drags that start on the canvas of `stage`. `ship` tells where the ship is. */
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

  /** Starts a drag with the pointer of `event`. */
  #begin({ button, pointerId, clientX, clientY }: PointerEvent): void {
    if (button !== 0) return;
    this.#stage.canvas.setPointerCapture(pointerId);
    this.#pointer = { id: pointerId, ...this.#stage.toWorld(clientX, clientY) };
    this.target = this.#ship();
  }

  /** Moves the target as far as the pointer of `event` has moved. */
  #follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.#pointer?.id !== pointerId || !this.target) return;
    const now = this.#stage.toWorld(clientX, clientY);
    this.target = {
      x: clamp(this.target.x + now.x - this.#pointer.x, SHIP.radius, FIELD.width - SHIP.radius),
      y: clamp(this.target.y + now.y - this.#pointer.y, SHIP.radius, FIELD.height - SHIP.radius),
    };
    this.#pointer = { id: pointerId, ...now };
  }

  /** Ends the drag, if `event` is of its pointer. */
  #lift({ pointerId }: PointerEvent): void {
    if (this.#pointer?.id === pointerId) this.end();
  }
}
