// A player's queue of turns: one is taken each tick, and each is judged against the one before.
import { DIRECTION_NAMES, opposite } from '../../../grid/direction.ts';

/** How a snake lies when a key is pressed. */
export interface Pose {
  direction: number;
  /** Only a snake that is 1 long can turn straight back. */
  hasNeck: boolean;
}

/** More turns than this ahead of the snake are a slip, not a plan. */
const MOST_QUEUED = 4;

export class TurnQueue {
  #queue: number[] = [];

  /** Returns false, and queues nothing, if the turn is useless or the queue is full. */
  add(direction: number, pose: Pose): boolean {
    const before = this.#queue.at(-1) ?? pose.direction;
    const useless = direction === before || (pose.hasNeck && direction === opposite(before));
    if (useless || this.#queue.length >= MOST_QUEUED) return false;
    this.#queue.push(direction);
    return true;
  }

  /** Takes the next turn, as a move. */
  take(): string {
    const direction = this.#queue.shift();
    return direction === undefined ? 'wait' : DIRECTION_NAMES[direction];
  }

  /** Drops every turn. */
  clear(): void {
    this.#queue = [];
  }
}
