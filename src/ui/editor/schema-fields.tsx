// A form made from a level's schema, so that it always offers what the file allows.
import type { JSX } from 'preact';
import { clamp } from '../../grid/square.ts';
import { capitalise } from '../wording.ts';
import { NumberField } from './number-field.tsx';
import type { KeySchema } from './key-schemas.ts';
import { useTyping, type CommitTime } from './typing.ts';

type Values = Record<string, unknown>;

interface InputProps {
  label: string;
  schema: KeySchema;
  value: unknown;
  /** What an empty number box says, if the schema has no default. */
  placeholder?: string;
  /** Takes the new value, or nothing for the default. */
  onChange(value: unknown): void;
}

interface FieldsProps {
  title: string;
  schemas: Record<string, KeySchema>;
  values: Values;
  placeholders?: Record<string, string>;
  onChange(values: Values): void;
}

/** A copy with one key set. Keys with no value are left out. */
export function withKey(values: Values, key: string, value: unknown): Values {
  const entries = Object.entries({ ...values, [key]: value });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

/** What is typed is held within the schema's bounds. */
function NumberInput(props: InputProps & { commitsAt?: CommitTime }): JSX.Element {
  const { label, schema, value, placeholder = 'auto', commitsAt = 'each key', onChange } = props;
  const { type, minimum: min = -Infinity, maximum: max = Infinity } = schema.anyOf?.[0] ?? schema;
  const whole = type === 'integer';
  const hint = JSON.stringify(schema.default) ?? placeholder;
  const bounds = { min, max, step: whole ? 1 : 0.05, placeholder: hint, commitsAt };
  /** An emptied box brings back the default. */
  const commit = (typed?: number): void =>
    onChange(typed === undefined ? undefined : clamp(whole ? Math.round(typed) : typed, min, max));
  return <NumberField {...bounds} label={label} value={value as number} onCommit={commit} />;
}

/** Two boxes. Emptying one leaves the other, as a plain number, so they wait until the typing is done. */
function Pair(props: InputProps): JSX.Element {
  const pair = props.value as number[];
  /** Changes one end of the pair. */
  const put = (index: number, value: unknown): void =>
    props.onChange(value === undefined ? pair[1 - index] : pair.with(index, value as number));
  const boxes = ['from', 'to'].map((end, index) => (
    <NumberInput
      {...props}
      key={end}
      label={`${props.label} ${end}`}
      value={pair[index]}
      commitsAt="the end"
      onChange={(value) => put(index, value)}
    />
  ));
  return <>{boxes}</>;
}

/** A drop-down list. With no value it shows the default. */
function Choice({ label, schema, value, onChange }: InputProps): JSX.Element {
  const shown = (value ?? schema.default) as string;
  return (
    <select aria-label={label} value={shown} onChange={(e) => onChange(e.currentTarget.value)}>
      {schema.enum!.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

/** A box for a line of text. Emptying it brings back the default. */
function TextInput({ value = '', onChange }: InputProps): JSX.Element {
  const typing = useTyping(value as string, (box) => onChange(box.value || undefined), 'each key');
  return <input {...typing} />;
}

/** A list, a tick box, or boxes for text or numbers, by the schema's type. */
export function SchemaInput(props: InputProps): JSX.Element {
  const { schema, value, onChange } = props;
  if (schema.enum) return <Choice {...props} />;
  if (schema.type === 'boolean') {
    const checked = Boolean(value ?? schema.default);
    return <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />;
  }
  if (schema.type === 'string') return <TextInput {...props} />;
  return Array.isArray(value) ? <Pair {...props} /> : <NumberInput {...props} />;
}

/** As "Move chance", for `moveChance`. */
export function labelOf(name: string): string {
  return capitalise(name.replaceAll(/(?<!^)[A-Z]/g, (first) => ` ${first.toLowerCase()}`));
}

/** Each change hands back all the values, those that have no field too. */
export function SchemaFields(props: FieldsProps): JSX.Element {
  const { title, schemas, values, placeholders, onChange } = props;
  return (
    <fieldset class="map-settings">
      <legend>{title}</legend>
      {Object.entries(schemas).map(([key, schema]) => (
        <label key={key} class="map-field" title={schema.description}>
          <span>{labelOf(key)}</span>
          <SchemaInput
            label={labelOf(key)}
            schema={schema}
            value={values[key]}
            placeholder={placeholders?.[key]}
            onChange={(value) => onChange(withKey(values, key, value))}
          />
        </label>
      ))}
    </fieldset>
  );
}
