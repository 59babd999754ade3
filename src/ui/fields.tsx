// The labelled fields of a form.
import type { JSX } from 'preact';

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** A checkbox called `label`. */
export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

/** A slider called `label`, from 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  const range = { type: 'range', min: 0, max: 1, step: 0.05, value } as const;
  return (
    <label class="field">
      <span>{label}</span>
      <input {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
    </label>
  );
}

/** A line of text called `label`, with any `placeholder` and `maxLength`. */
export function TextField({
  label,
  onChange,
  ...rest
}: FieldProps<string> & { placeholder?: string; maxLength?: number }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="text" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
