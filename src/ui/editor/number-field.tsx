// A box for a number, which acts only once the typing is done.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface NumberFieldProps {
  label: string;
  value?: number;
  placeholder?: string;
  min?: number;
  max?: number;
  step?: number;
  /** Takes the new number, or nothing if the box was emptied. */
  onCommit(value: number | undefined): void;
}

/** A box that shows `value` except while it is typed in. Enter or leaving it calls `onCommit`. */
// oxlint-disable-next-line max-lines-per-function -- a field's markup
export function NumberField({
  label,
  value,
  onCommit,
  step,
  ...bounds
}: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...bounds}
      type="number"
      step={step ?? 'any'}
      aria-label={label}
      value={typed ?? value ?? ''}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget }) => {
        const number = currentTarget.value === '' ? undefined : currentTarget.valueAsNumber;
        setTyped(undefined);
        if (number !== value) onCommit(number);
      }}
    />
  );
}
