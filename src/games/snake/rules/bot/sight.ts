// What a player sees of a game of Snake: all that the bot may use.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { applesOf, partsOf, snakesOf, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

export interface Sight {
  readonly walls: BitGrid;
  /** The squares of each snake, head first. */
  readonly bodies: readonly (readonly number[])[];
  readonly apples: readonly number[];
  /** Whether the square that a tail leaves is safe. */
  readonly tailChase: boolean;
  /** The ticks since an apple was eaten. */
  readonly ticksSinceMeal: number;
}

/** Nothing of the seed, so the next apple is unknown. */
export function see(world: SnakeWorld): Sight {
  /** By number, in the same order. */
  const squares = (eids: number[]): number[] => eids.map((eid) => squareOf(world, eid));
  const bodies = snakesOf(world).map((snake) => squares(partsOf(world, snake)));
  const apples = squares(applesOf(world));
  const ticksSinceMeal = world.tick - world.vars.fedAt;
  const { tailChase } = world.level.rules;
  return { walls: world.walls, bodies, apples, tailChase, ticksSinceMeal };
}
