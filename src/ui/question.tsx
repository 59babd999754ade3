// The question before something that a player would not want done by a slip.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { Menu } from './menu.tsx';

export interface Question {
  title: string;
  text: string;
  /** The labels of the two answers. */
  no: string;
  yes: string;
  onYes(): void;
}

const open = signal<Question>();

/** Pauses the game on the screen under a question. */
export function ask(question: Question): void {
  open.value = question;
}

/** Goes back to the game. */
function close(): void {
  open.value = undefined;
}

/** The answer that loses nothing has the focus, since Enter and Space are moves too. */
export function QuestionDialog(): JSX.Element | null {
  useLayoutEffect(() => close, []);
  if (!open.value) return null;
  const { title, text, no, yes, onYes } = open.value;
  /** Acts once the dialog has gone, since a game takes no move under one. */
  const agree = (): void => {
    close();
    setTimeout(onYes);
  };
  const answers = [
    { label: no, action: close },
    { label: yes, action: agree },
  ];
  return (
    <Dialog title={title} onClose={close}>
      <p>{text}</p>
      <Menu row entries={answers} />
    </Dialog>
  );
}
