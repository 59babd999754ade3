// One entity in the inspector, with a field to edit each of its values.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../kernel/components.ts';
import { NumberField } from '../../ui/editor/number-field.tsx';
import { makeEdit, mayAlter } from './commands.ts';
import type { PanelProps } from './debugger.ts';
import { kindOf } from './entity.ts';
import type { Entity } from './inspect.ts';

interface ValueProps {
  label: string;
  field: Field;
  value: number;
  onCommit(value: number): void;
}

/** A list for `field` if it is a choice, else a box for a number. It shows `value`, and calls `onCommit`. */
// oxlint-disable-next-line max-lines-per-function -- a field's markup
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

/** The card of `entity` in the run of `debug`. A refused edit says why, and changes nothing. */
// oxlint-disable-next-line max-lines-per-function -- a card's markup
export function EntityCard({ debug, entity }: PanelProps & { entity: Entity }): JSX.Element {
  const { serial, components } = entity;
  const { specs } = debug.session.run.world;
  const [refusal, setRefusal] = useState<string>();
  /** What shows and edits `component`.`field` of the entity. */
  const fieldProps = (component: string, field: string): Omit<ValueProps, 'value'> => ({
    label: `${component}.${field}`,
    field: specs[component][field],
    onCommit: (value) =>
      setRefusal(makeEdit(debug, { type: 'edit', serial, component, field, value })),
  });
  return (
    <fieldset class="debug-card" disabled={!mayAlter(debug)}>
      <legend>
        {kindOf(components)} #{serial}
      </legend>
      {Object.entries(components).map(([name, values]) => (
        <div key={name} class="debug-component">
          <b>{name}</b>
          <div>
            {Object.entries(values).map(([key, value]) => (
              <span key={key}>
                {key}
                <Value {...fieldProps(name, key)} value={value} />
              </span>
            ))}
          </div>
        </div>
      ))}
      {refusal && <p role="alert">{refusal}</p>}
    </fieldset>
  );
}
