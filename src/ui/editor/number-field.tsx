// A box for a number, which acts only once the typing is done.
import type { JSX } from 'preact';
import { useTyping } from './typing.ts';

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

/** It commits only a change. Typing that is no number, such as "5e", changes nothing. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, onCommit, step = 'any', ...bounds } = props;
  const typing = useTyping(value ?? '', (box) => {
    const number = box.value === '' ? undefined : box.valueAsNumber;
    if (number !== value && !box.validity.badInput) onCommit(number);
  });
  return <input {...bounds} {...typing} type="number" step={step} aria-label={label} />;
}
