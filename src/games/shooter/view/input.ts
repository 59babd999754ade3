// Turns keys, gamepads and drags into the move of each tick.
import { positionOf } from '../../../grid/position.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import type { Play } from '../../../ui/game-view.ts';
import { moveOf } from '../rules/moves.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { Drag, moveToward } from './drag.ts';

export class Input {
  readonly drag: Drag;
  readonly #play: Play<ShooterWorld>;
  /** The controls pressed since the last tick, so that a tap between two ticks still counts. */
  readonly #tapped = new Set<string>();

  /** Listens for drags until the play ends. */
  constructor(play: Play<ShooterWorld>, stage: Stage) {
    this.#play = play;
    this.drag = new Drag(
      stage,
      () => positionOf(play.run.world, play.run.world.ship),
      play.lifetime,
    );
  }

  /** It counts on the next tick, even if the key is up by then. */
  press(control: string): void {
    this.#tapped.add(control);
  }

  /** Forgets taps, and lets go of the keys and the drag. */
  release(): void {
    this.#tapped.clear();
    this.#play.breakRepeat();
    this.drag.end();
  }

  /** The move for the next tick. Keys outrank a drag. */
  nextMove(): string {
    const { world } = this.#play.run;
    const { target } = this.drag;
    const move = moveOf(new Set([...this.#play.held, ...this.#tapped]));
    this.#tapped.clear();
    return move === 'wait' && target ? moveToward(positionOf(world, world.ship), target) : move;
  }
}
