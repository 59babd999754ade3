// A button that deletes something at its second press.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Losing the focus takes the question back. */
export function DeleteButton({ onDelete }: { onDelete(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  /** Asks, or deletes. */
  const press = (): void => (asking ? onDelete() : setAsking(true));
  return (
    <button type="button" onClick={press} onBlur={() => setAsking(false)}>
      {asking ? 'Sure?' : 'Delete'}
    </button>
  );
}
