// The panel of entities: how many have each component, and the values of those that are picked.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../grid/square.ts';
import { entityCount } from '../../kernel/entities.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { useInView } from '../hooks.ts';
import { pickSquare } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { EntityCard } from './entity-card.tsx';
import { MOST_LISTED, selected } from './inspect.ts';
import { countMatches } from './queries.ts';

/** A button for each component that has been in use, with its count, that lists its entities. */
function Counts({ debug }: PanelProps): JSX.Element {
  const { selection } = debug;
  const chosen = selection.value?.terms?.join();
  const counts = Object.keys(watchedRun(debug).world.components).map(
    (name) => [name, countMatches(debug.census.value, [name])] as const,
  );
  const seen = useRef(new Set<string>()).current;
  for (const [component, count] of counts) if (count > 0) seen.add(component);
  return (
    <div class="debug-counts">
      {counts
        .filter(([component]) => seen.has(component))
        .map(([component, count]) => (
          <button
            key={component}
            type="button"
            class={count === 0 ? 'text-dim' : ''}
            aria-pressed={component === chosen}
            onClick={() =>
              (selection.value = component === chosen ? undefined : { terms: [component] })
            }
          >
            {component} <b>{formatNumber(count)}</b>
          </button>
        ))}
    </div>
  );
}

/** With these a keyboard can pick a square too. */
function SquareField({ debug, axis }: PanelProps & { axis: keyof Point }): JSX.Element {
  const square = debug.selection.value?.square;
  /** A box that is empty, or half typed, picks nothing. */
  const pick = ({ valueAsNumber: value }: HTMLInputElement): void => {
    if (Number.isInteger(value)) pickSquare(debug, { x: 0, y: 0, ...square, [axis]: value });
  };
  const field = { type: 'number', placeholder: axis, value: square?.[axis] ?? '' } as const;
  return <input {...field} aria-label={`Square ${axis}`} onInput={(e) => pick(e.currentTarget)} />;
}

/** A card for each entity, or a line on why there is none. */
function Selected({ debug }: PanelProps): JSX.Element {
  const { world } = watchedRun(debug);
  const selection = debug.selection.value;
  if (!selection) return <p class="text-dim">Click a square or a component to inspect it.</p>;
  const entities = selected(world, selection, debug.session.view.squareSize);
  if (entities.length === 0) return <p class="text-dim">Nothing is there.</p>;
  return (
    <>
      {entities.map((entity) => (
        <EntityCard key={entity.serial} debug={debug} entity={entity} />
      ))}
      {entities.length >= MOST_LISTED && (
        <p class="text-dim">Only the first {MOST_LISTED} are listed.</p>
      )}
    </>
  );
}

/** The counts, the choice of a square, and the cards. */
export function Inspector({ debug }: PanelProps): JSX.Element {
  const { world } = watchedRun(debug);
  return (
    <div class="debug-entities" ref={useInView<HTMLDivElement>(debug.selection.value)}>
      <div class="debug-head hstack">
        <h2>{formatNumber(entityCount(world))} entities</h2>
        {'Position' in world.specs && (
          <span class="hstack debug-square">
            Square <SquareField debug={debug} axis="x" /> <SquareField debug={debug} axis="y" />
          </span>
        )}
        {debug.selection.value && (
          <button
            type="button"
            aria-label="Stop inspecting"
            onClick={() => (debug.selection.value = undefined)}
          >
            ×
          </button>
        )}
      </div>
      <Counts debug={debug} />
      <Selected debug={debug} />
    </div>
  );
}
