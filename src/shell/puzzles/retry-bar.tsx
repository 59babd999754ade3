// What a death in a puzzle shows in place of an end screen: its cause, and the ways back.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Menu } from '../../ui/menu.tsx';
import type { SessionProps } from '../play/session.ts';
import { undoMove } from '../play/time-travel.ts';
import { keyHint } from './key-hint.ts';
import './endings.css';

/** It lies along the bottom edge, so that the board and the mistake stay in view. */
export function RetryBar({ session }: SessionProps): JSX.Element {
  const { title } = session.view.ending(session);
  const entries = [
    { label: 'Undo', keyHint: keyHint(session, 'undo'), action: () => undoMove(session) },
    { label: 'Restart', keyHint: keyHint(session, 'restart'), action: session.restart },
  ];
  useEffect(() => session.announce(`${title}. Undo, or restart.`), [session]);
  return (
    <section class="retry-bar" aria-labelledby="retry-title" data-menu>
      <h2 id="retry-title">{title}</h2>
      <Menu row entries={entries} />
    </section>
  );
}
