// bitECS queries that each world looks up once. bitECS's `query` spells out its terms on every call,
// which would be most of the cost of a small turn.
import { commitRemovals, registerQuery, type QueryTerm } from 'bitecs';
import type { World } from './world.ts';

/** Gives the matching entities, in no fixed order. The list is live: copy it before despawning from it. */
export type Query<W extends World> = (world: W) => readonly number[];

let defined = 0;

/** Call it once, at a module's top. The query's first use in a world searches all its entities. */
export function defineQuery<W extends World>(
  termsOf: (components: W['components']) => QueryTerm[],
): Query<W> {
  const slot = defined++;
  return (world) => {
    commitRemovals(world);
    world.queries[slot] ??= registerQuery(world, termsOf(world.components)).dense as number[];
    return world.queries[slot];
  };
}
