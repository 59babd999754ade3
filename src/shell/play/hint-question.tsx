// The question before a ranked run's first hint.
import type { JSX } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { Menu } from '../../ui/menu.tsx';
import type { SessionProps } from './session.ts';

/** The answer that loses nothing has the focus, since Enter and Space are moves too. */
export function HintQuestion({ session: { pendingHint } }: SessionProps): JSX.Element | null {
  const give = pendingHint.value;
  if (!give) return null;
  /** Goes back to the game. */
  const close = (): void => void (pendingHint.value = undefined);
  const no = { label: 'Play on without', action: close };
  const yes = { label: 'Show the hint', action: () => (close(), give()) };
  return (
    <Dialog title="Use a hint?" onClose={close}>
      <p>A hint makes this run unranked. After the first, hints come at once.</p>
      <Menu row entries={[no, yes]} />
    </Dialog>
  );
}
