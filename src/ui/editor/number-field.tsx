// A box for a number.
import type { JSX } from 'preact';
import { useTyping, type CommitTime } from './typing.ts';

interface NumberFieldProps {
  label: string;
  value?: number;
  placeholder?: string;
  min?: number;
  max?: number;
  step?: number;
  /** By default, when the typing is done. */
  commitsAt?: CommitTime;
  /** Takes the new number, or nothing if the box was emptied. */
  onCommit(value: number | undefined): void;
}

/** It commits only a change. Typing that is no number, such as "5e", changes nothing. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, onCommit, commitsAt, step = 'any', ...bounds } = props;
  /** Passes on the number in the box. */
  const commit = (box: HTMLInputElement): void => {
    const number = box.value === '' ? undefined : box.valueAsNumber;
    if (number !== value && !box.validity.badInput) onCommit(number);
  };
  const typing = useTyping(value ?? '', commit, commitsAt);
  return <input {...bounds} {...typing} type="number" step={step} aria-label={label} />;
}
