// The question that a mode's button asks when the mode has a saved run.
import type { JSX } from 'preact';
import { Menu } from '../../ui/menu.tsx';
import type { OpenDialog } from '../screen.ts';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Going on has the focus. A new game leaves the saved one in Saved games. */
export function SavedRun({ shell, offer }: OpenDialog): JSX.Element {
  const { save, request } = offer!;
  const entries = [
    { label: 'Continue', hint: TIME.format(save.savedAt), action: () => shell.resume(save) },
    { label: 'New game', hint: 'Keeps the saved one', action: () => shell.start(request) },
  ];
  return (
    <>
      <p>{save.summary}</p>
      <Menu entries={entries} />
    </>
  );
}
