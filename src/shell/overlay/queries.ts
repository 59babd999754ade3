// The queries that each system runs. They are seen as it runs them, so the list cannot go stale.
import { allEntities, groupByArchetype } from '../../kernel/entities.ts';
import type { System } from '../../kernel/game.ts';
import type { World } from '../../kernel/world.ts';

/** A query's terms, such as `['Health', 'not Shot']`. */
export type Terms = readonly string[];

export interface SystemQuery {
  terms: Terms;
  /** One of the system's own traits, which it finds through an index in place of running a query. */
  isLookUp: boolean;
}

/** By system, the queries that it has been seen to run, each under its terms as text. */
export type QueryLog = Map<string, Map<string, Terms>>;

/** The entities of a world, in groups that have the same components. */
export type Census = readonly { names: readonly string[]; eids: readonly number[] }[];

const NOT = 'not ';

/** Does a system's `work`, and notes each query that it runs meanwhile. */
export function notingQueries(log: QueryLog, system: System, world: World, work: () => void): void {
  const asked = new Set<Terms>();
  world.tables.onQuery = ({ terms }) => asked.add(terms);
  try {
    work();
  } finally {
    world.tables.onQuery = undefined;
  }
  if (!log.has(system.name)) log.set(system.name, new Map());
  for (const terms of asked) log.get(system.name)!.set(terms.join(), terms);
}

/** Those that it has been seen to run, and then its own traits that none of them covers. */
export function queriesOf(log: QueryLog, system: System): SystemQuery[] {
  const seen = log.get(system.name) ?? new Map<string, Terms>();
  const traits = Object.values(system.traits ?? {}).filter(({ component }) => !seen.has(component));
  return [
    ...Array.from(seen.values(), (terms) => ({ terms, isLookUp: false })),
    ...traits.map(({ component }) => ({ terms: [component], isLookUp: true })),
  ];
}

/** Whether an entity with these components is among the query's results. */
export function matches(terms: Terms, names: readonly string[]): boolean {
  return terms.every((term) =>
    term.startsWith(NOT) ? !names.includes(term.slice(NOT.length)) : names.includes(term),
  );
}

/** One pass over the entities, from which any query can be counted. */
export function censusOf(world: World): Census {
  const groups = groupByArchetype(world, allEntities(world));
  return Array.from(groups, ([{ names }, eids]) => ({ names, eids }));
}

/** How many entities match. */
export function countMatches(census: Census, terms: Terms): number {
  return census.reduce(
    (sum, { names, eids }) => sum + (matches(terms, names) ? eids.length : 0),
    0,
  );
}

/** The ids of the entities that match, in no fixed order. */
export function findMatches(census: Census, terms: Terms): number[] {
  return census.flatMap(({ names, eids }) => (matches(terms, names) ? eids : []));
}
