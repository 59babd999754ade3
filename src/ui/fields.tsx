// The labelled fields of a form.
import type { JSX } from 'preact';

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** The whole row takes the click. */
export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

/** From 0 to 1, in twentieths. It reports while it is dragged. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  const range = { type: 'range', min: 0, max: 1, step: 0.05, value } as const;
  return (
    <label class="field">
      <span>{label}</span>
      <input {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
    </label>
  );
}

type TextFieldProps = FieldProps<string> & { placeholder?: string; maxLength?: number };

/** It reports every key press. */
export function TextField({ label, onChange, ...rest }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="text" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
