// A system's queries, each as its components and its count. Pointing at one marks its entities.
import type { JSX } from 'preact';
import type { System } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import type { PanelProps } from './debugger.ts';
import { countMatches, queriesOf, type SystemQuery } from './queries.ts';

const HINTS = {
  query: 'A query that this system runs. Click to list its entities.',
  lookUp: "This system's own trait, which it finds by square. Click to list its entities.",
};

/** A click or a tap lists its entities too, and keeps them marked. */
function QueryButton(props: PanelProps & SystemQuery & { count: number }): JSX.Element {
  const { debug, terms, isLookUp, count } = props;
  const { pointedAt, selection } = debug;
  const isListed = selection.value?.terms?.join() === terms.join();
  /** Marks its entities on the board. */
  const point = (): unknown => (pointedAt.value = terms);
  /** Takes the marks away. */
  const leave = (): unknown => (pointedAt.value = undefined);
  return (
    <button
      type="button"
      class={`debug-query ${isLookUp ? 'look-up' : ''}`}
      title={HINTS[isLookUp ? 'lookUp' : 'query']}
      aria-label={`${isLookUp ? 'Trait' : 'Query'}: ${terms.join(' + ')} ${formatNumber(count)}`}
      aria-pressed={isListed}
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
      onClick={() => (selection.value = isListed ? undefined : { terms })}
    >
      {terms.join(' + ')} <b>{formatNumber(count)}</b>
    </button>
  );
}

/** A trait that nothing in this level has is left out. */
export function QueryList({ debug, system }: PanelProps & { system: System }): JSX.Element {
  const queries = queriesOf(debug.profiler.queries, system)
    .map((query) => ({ ...query, count: countMatches(debug.census.value, query.terms) }))
    .filter(({ isLookUp, count }) => !isLookUp || count > 0);
  return (
    <>
      {queries.map((query) => (
        <QueryButton key={query.terms.join()} debug={debug} {...query} />
      ))}
    </>
  );
}
