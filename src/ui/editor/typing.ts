// Typing in a box, which is no edit until it is committed: by Enter, by leaving the box, or by a command.
import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';

type BoxEvent = TargetedEvent<HTMLInputElement>;

interface TypingProps {
  value: string | number;
  'data-typing'?: true;
  onInput(event: BoxEvent): void;
  onChange(event: BoxEvent): void;
  onCancel(): void;
  onBlur(): void;
}

/** The props for an `<input>`, which shows the value except while it is typed in. */
export function useTyping(
  value: string | number,
  onCommit: (box: HTMLInputElement) => void,
): TypingProps {
  const [typed, setTyped] = useState<string>();
  /** Drops what was typed. */
  const stop = (): void => setTyped(undefined);
  /** Ends the typing, and passes it on. */
  const onChange = ({ currentTarget }: BoxEvent): void => {
    stop();
    onCommit(currentTarget);
  };
  /** Keeps what is typed, so that a redraw does not replace it. */
  const onInput = ({ currentTarget }: BoxEvent): void => setTyped(currentTarget.value);
  const shown = { value: typed ?? value, 'data-typing': typed !== undefined || undefined };
  return { ...shown, onInput, onChange, onCancel: stop, onBlur: stop };
}

/** Sends an event to the box that is being typed in. Returns whether there is one. */
function tellBox(type: 'change' | 'cancel'): boolean {
  const box = document.activeElement?.closest('[data-typing]');
  return box?.dispatchEvent(new Event(type)) ?? false;
}

/** Makes an edit of any typing, and leaves the focus where it is. */
export function commitTyping(): void {
  tellBox('change');
}

/** Takes back any typing. Returns whether there was some. */
export function cancelTyping(): boolean {
  return tellBox('cancel');
}
