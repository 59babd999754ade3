// A row of buttons, of which one is chosen.
import type { JSX } from 'preact';

interface TabsProps<Id extends string> {
  label: string;
  choices: readonly { id: Id; label: string }[];
  chosen: Id;
  onChoose(id: Id): void;
}

/** A button for each of `choices`, in a group called `label`. */
export function Tabs<Id extends string>(props: TabsProps<Id>): JSX.Element {
  const { label, choices, chosen, onChoose } = props;
  return (
    <div class="ranking-choice" role="group" aria-label={label}>
      {choices.map(({ id, label }) => (
        <button type="button" key={id} aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}
