// A row of a dialog's list, with a button that deletes it at its second press.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MenuButton, type MenuEntry } from '../../ui/menu.tsx';

/** Losing the focus takes the question back. */
export function DeletableRow({
  onDelete,
  ...entry
}: MenuEntry & { onDelete(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <MenuButton {...entry} />
      <button
        type="button"
        onClick={() => (asking ? onDelete() : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        {asking ? 'Sure?' : 'Delete'}
      </button>
    </li>
  );
}
