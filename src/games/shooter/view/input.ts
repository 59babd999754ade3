// Turns keys, gamepads and drags into the move of each tick.
import { positionOf } from '../../../grid/position.ts';
import { clamp, type Point } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Play } from '../../../ui/game-view.ts';
import { moveFor, moveOf } from '../rules/moves.ts';
import { FIELD, SHIP } from '../rules/tuning.ts';
import type { ShooterWorld } from '../rules/world.ts';

const DEAD_ZONE = SHIP.speed * 0.6;

/** It waits on an axis where another step would overshoot. */
export function moveToward(ship: Point, target: Point): string {
  const x = target.x - ship.x;
  const y = target.y - ship.y;
  return moveFor(Math.abs(x) > DEAD_ZONE ? x : 0, Math.abs(y) > DEAD_ZONE ? y : 0);
}

export class Input {
  /** While a pointer is down: where it was last, and where it wants the ship. */
  drag?: { pointerId: number; pointer: Point; target: Point };
  /** The controls pressed since the last tick, so that a tap between two ticks still counts. */
  readonly tapped = new Set<string>();

  /** Listens for drags until the play ends. */
  constructor(
    readonly play: Play<ShooterWorld>,
    readonly stage: Stage,
  ) {
    const options = { signal: play.lifetime };
    stage.canvas.addEventListener('pointerdown', (event) => this.#startDrag(event), options);
    stage.canvas.addEventListener('pointermove', (event) => this.#moveDrag(event), options);
    stage.canvas.addEventListener('lostpointercapture', (event) => this.#endDrag(event), options);
    window.addEventListener('blur', () => (this.drag = undefined), options);
  }

  /** Forgets taps, and lets go of the keys and the drag. */
  release(): void {
    this.tapped.clear();
    this.play.breakRepeat();
    this.drag = undefined;
  }

  /** Keys outrank a drag. */
  nextMove(): string {
    const { world } = this.play.run;
    const move = moveOf(new Set([...this.play.held, ...this.tapped]));
    this.tapped.clear();
    if (move !== 'wait' || !this.drag) return move;
    return moveToward(positionOf(world, world.ship), this.drag.target);
  }

  /** The target starts on the ship, wherever the pointer is, so that no finger hides it. */
  #startDrag({ button, pointerId, clientX, clientY }: PointerEvent): void {
    if (button !== 0) return;
    const { world } = this.play.run;
    const pointer = this.stage.toWorld(clientX, clientY);
    this.stage.canvas.setPointerCapture(pointerId);
    this.drag = { pointerId, pointer, target: positionOf(world, world.ship) };
  }

  /** The target moves as far as the pointer has, within the field. */
  #moveDrag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.drag?.pointerId !== pointerId) return;
    const { pointer: before, target } = this.drag;
    const pointer = this.stage.toWorld(clientX, clientY);
    const x = clamp(target.x + pointer.x - before.x, SHIP.radius, FIELD.width - SHIP.radius);
    const y = clamp(target.y + pointer.y - before.y, SHIP.radius, FIELD.height - SHIP.radius);
    this.drag = { pointerId, pointer, target: { x, y } };
  }

  /** Other fingers do not end the drag. */
  #endDrag({ pointerId }: PointerEvent): void {
    if (this.drag?.pointerId === pointerId) this.drag = undefined;
  }
}
