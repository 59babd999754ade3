// Typing in a box. It ends with Enter, by leaving the box, or with a command, and is one step for undo.
import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';

type BoxEvent = TargetedEvent<HTMLInputElement>;

/** A box waits for `the end` only if half its value would do harm, as the 2 of a width of 25 would. */
export type CommitTime = 'each key' | 'the end';

interface TypingProps {
  value: string | number;
  'data-typing'?: true;
  onInput(event: BoxEvent): void;
  onChange(event: BoxEvent): void;
  onBlur(): void;
}

let typing: symbol | undefined;

/** Stands for the typing that is going on, if any. The edits of one typing are undone together. */
export function currentTyping(): symbol | undefined {
  return typing;
}

/** The props for an `<input>`, which shows the value except while it is typed in. */
// oxlint-disable-next-line max-lines-per-function -- three handlers round one piece of state
export function useTyping(
  value: string | number,
  onCommit: (box: HTMLInputElement) => void,
  commitsAt: CommitTime = 'the end',
): TypingProps {
  const [typed, setTyped] = useState<string>();
  /** Ends the typing. */
  const onBlur = (): void => setTyped((typing = undefined));
  /** Ends the typing, and passes it on if that has waited. */
  const onChange = ({ currentTarget }: BoxEvent): void => {
    onBlur();
    if (commitsAt === 'the end') onCommit(currentTarget);
  };
  /** Keeps what is typed, so that a redraw does not replace "0." by 0. */
  const onInput = ({ currentTarget }: BoxEvent): void => {
    setTyped(currentTarget.value);
    if (commitsAt === 'the end') return;
    typing ??= Symbol('typing');
    onCommit(currentTarget);
  };
  const shown = { value: typed ?? value, 'data-typing': typed !== undefined || undefined };
  return { ...shown, onInput, onChange, onBlur };
}

/** Ends any typing, and leaves the focus where it is. */
export function commitTyping(): void {
  document.activeElement?.closest('[data-typing]')?.dispatchEvent(new Event('change'));
  typing = undefined;
}
