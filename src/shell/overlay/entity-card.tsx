// One entity in the inspector, with a field to edit each of its values and a checkbox for each optional trait.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../kernel/components.ts';
import { PRESENT } from '../../kernel/edit.ts';
import { systemsOf } from '../../kernel/run.ts';
import { NumberField } from '../../ui/editor/number-field.tsx';
import { useInView } from '../hooks.ts';
import { makeEdit, mayAlter } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import type { Entity } from './inspect.ts';
import { matches, queriesOf } from './queries.ts';

interface ValueProps {
  label: string;
  field: Field;
  value: number;
  onCommit(value: number): void;
}

/** A list for a field that is a choice, else a box for a number. */
function Value({ label, field, value, onCommit }: ValueProps): JSX.Element {
  const { names, min } = field;
  if (!names)
    return <NumberField label={label} value={value} onCommit={(n) => onCommit(n ?? NaN)} />;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(e) => onCommit(Number(e.currentTarget.value))}
    >
      {names.map((name, index) => (
        <option key={name} value={index} disabled={index < min}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface TraitsProps {
  /** The components that may be added or removed. */
  names: readonly string[];
  entity: Entity;
  /** Returns whether the change was made. */
  onToggle(component: string, present: boolean): boolean;
}

/** A checkbox for each trait. One whose change is refused springs back. */
function Traits({ names, entity, onToggle }: TraitsProps): JSX.Element {
  return (
    <div class="debug-traits" role="group" aria-label="Traits">
      {names.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={name in entity.components}
            onChange={({ currentTarget: box }) => {
              if (!onToggle(name, box.checked)) box.checked = !box.checked;
            }}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

/** The systems that have a query which the entity matches. */
function MatchingSystems({ debug, entity }: PanelProps & { entity: Entity }): JSX.Element {
  const names = Object.keys(entity.components);
  const systems = systemsOf(watchedRun(debug)).filter((system) =>
    queriesOf(debug.profiler.queries, system).some(({ terms }) => matches(terms, names)),
  );
  return (
    <p class="debug-matches">
      <span class="text-dim">Systems:</span>{' '}
      {systems.map(({ name }) => name).join(', ') || 'no query matches it'}
    </p>
  );
}

/** A refused edit says why, and changes nothing. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- every edit on the card shares its one refusal
export function EntityCard({ debug, entity }: PanelProps & { entity: Entity }): JSX.Element {
  const { eid, serial, components } = entity;
  const { game, world } = debug.session.run;
  const [refusal, setRefusal] = useState<string>();
  const alert = useInView<HTMLParagraphElement>(refusal);
  const traits = game.optionalComponents?.(world, eid) ?? [];
  const rows = Object.entries(components).filter(
    ([name, values]) => Object.keys(values).length > 0 || !traits.includes(name),
  );
  /** Returns whether the edit was made. */
  const edit = (component: string, field: string, value: number): boolean => {
    const reason = makeEdit(debug, { type: 'edit', serial, component, field, value });
    setRefusal(reason);
    return reason === undefined;
  };
  return (
    <fieldset class="debug-card" disabled={!mayAlter(debug)}>
      <legend>
        {debug.profiler.nameOf(world, components)} #{serial}
      </legend>
      <MatchingSystems debug={debug} entity={entity} />
      {traits.length > 0 && (
        <Traits
          names={traits}
          entity={entity}
          onToggle={(name, on) => edit(name, PRESENT, Number(on))}
        />
      )}
      {rows.map(([name, values]) => (
        <div key={name} class="debug-component">
          <b>{name}</b>
          <div>
            {Object.entries(values).map(([key, value]) => (
              <span key={key}>
                {key}
                <Value
                  label={`${name}.${key}`}
                  field={world.specs[name][key]}
                  value={value}
                  onCommit={(next) => edit(name, key, next)}
                />
              </span>
            ))}
          </div>
        </div>
      ))}
      {refusal && (
        <p role="alert" class="text-error" ref={alert}>
          {refusal}
        </p>
      )}
    </fieldset>
  );
}
