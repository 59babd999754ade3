// The events of a tick of Snake, with their details.
import type { Point } from '../../../grid/square.ts';
import type { SnakeWorld } from './world.ts';

export type DeathCause = 'edge' | 'wall' | 'head' | 'body';

type SnakeEvent =
  | ({ type: 'eat'; player: number } & Point)
  | ({ type: 'apple' } & Point)
  | ({ type: 'death'; player: number; cause: DeathCause } & Point)
  | { type: 'won' | 'lost' };

/** The last tick's, with their details typed. */
export function eventsOf(world: SnakeWorld): readonly SnakeEvent[] {
  return world.events as SnakeEvent[];
}
