// The form in which a player chooses the name that rankings show.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readName } from '../../formats/user-names.ts';
import { messageOf } from '../../kernel/problems.ts';
import { settings } from '../../platform/settings.ts';
import { TextField } from '../../ui/fields.tsx';

export interface NameFormProps {
  /** The words on its button. */
  action: string;
  /** Whether its field takes the focus, with the old name selected. */
  focus?: boolean;
  /** What was typed before the field came. */
  typed?: string;
  onName(name: string): void;
}

/** It hands on only a name that is allowed. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one field, from taking the focus to giving its name
export function NameForm({ action, focus, typed, onName }: NameFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const field = focus ? form.current?.querySelector('input') : undefined;
    field?.focus();
    if (!typed) field?.select();
  }, []);
  const [text, setText] = useState(typed || settings.peek().name);
  const [fault, setFault] = useState('');
  /** Takes the name, and keeps the browser from sending the form. */
  const accept = (event: Event): void => {
    event.preventDefault();
    try {
      const name = readName(text);
      setFault('');
      onName(name);
    } catch (error) {
      setFault(`Try again: ${messageOf(error)}.`);
    }
  };
  return (
    <form class="name-form" ref={form} onSubmit={accept}>
      <TextField label="Your name" value={text} onChange={setText} />
      <button type="submit">{action}</button>
      {fault && (
        <p role="alert" class="text-error">
          {fault}
        </p>
      )}
    </form>
  );
}
