// The small fields that a reaction's row is made of: a menu, a name and a count.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../../../grid/square.ts';
import { LIMITS } from '../../../../kernel/limits.ts';
import { NumberField } from '../../../../ui/editor/number-field.tsx';
import type { Legend } from '../../rules/pieces/kinds.ts';
import type { Action } from '../../rules/reactions/action.ts';

export interface Option {
  value: string;
  /** What the menu shows, if not the value, and its tooltip. */
  label?: string;
  title?: string;
}

interface FieldProps<Value> {
  label: string;
  value?: Value;
  onChange(value: Value): void;
}

interface MenuProps extends FieldProps<string> {
  options: readonly Option[];
  isFaulty?: boolean;
}

interface NameProps extends FieldProps<string> {
  of: 'item' | 'signal';
  legend: Legend;
}

/** The items or the signals that a level has so far. */
function namesIn({ items, signals }: Legend, of: NameProps['of']): readonly string[] {
  return of === 'item' ? items : [...signals.keys()];
}

/** The piece, item or signal that a new action starts with: one that the level has, if it can. */
export function firstName(of: NonNullable<Action['takes']>, legend: Legend): string {
  if (of === 'piece') return 'pit';
  return namesIn(legend, of).at(0) ?? (of === 'item' ? 'key' : 'switch');
}

/** A drop-down list. A value that it lacks, such as a slip in the level's text, is shown too. */
export function WordMenu({
  label,
  value = '',
  options,
  isFaulty,
  onChange,
}: MenuProps): JSX.Element {
  const chosen = options.find((option) => option.value === value);
  return (
    <select
      aria-label={label}
      aria-invalid={isFaulty}
      title={chosen?.title}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {(chosen ? options : [{ value }, ...options]).map((option: Option) => (
        <option key={option.value} value={option.value} title={option.title}>
          {option.label ?? option.value}
        </option>
      ))}
    </select>
  );
}

/** A box for an item's or a signal's name, which offers those of the level. A space becomes a hyphen. */
export function NameBox({ label, value, of, legend, onChange }: NameProps): JSX.Element {
  const list = useId();
  return (
    <>
      <input
        class="word-name"
        aria-label={label}
        list={list}
        value={value}
        placeholder={of}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value.replaceAll(/\s/g, '-'))}
      />
      <datalist id={list}>
        {namesIn(legend, of).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** A whole number from 1 up. An emptied box means 1. */
export function CountBox({ label, value, onChange }: FieldProps<number>): JSX.Element {
  /** Keeps to what the schema takes. An item's count that is too high is refused by its row. */
  const commit = (typed = 1): void => onChange(clamp(Math.round(typed), 1, LIMITS.amount));
  return (
    <NumberField
      label={label}
      value={value}
      min={1}
      step={1}
      commitsAt="each key"
      onCommit={commit}
    />
  );
}
