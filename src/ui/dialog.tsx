// A modal dialog. A game behind one is paused, and the notices move into it, since all else is inert.
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirst } from './focus.ts';
import { Notices } from './notices.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children?: ComponentChildren;
}

/** How many dialogs are open. */
export const openDialogs = signal(0);

/** A ref for a dialog that is open for as long as it is drawn. */
function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    focusFirst(dialog);
    openDialogs.value++;
    return () => {
      dialog.close();
      openDialogs.value--;
    };
  }, []);
  return ref;
}

/** It is open while it is drawn: Escape and its button only call `onClose`. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const id = useId();
  /** Keeps the browser from closing the dialog behind the app's back. */
  const cancel = (event: Event): void => {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={useModal()} class={wide ? 'wide' : ''} aria-labelledby={id} onCancel={cancel}>
      <h2 id={id}>{title}</h2>
      <div class="dialog-body">{children}</div>
      <button type="button" class="close" aria-label="Close" onClick={onClose}>
        ×
      </button>
      <Notices />
    </dialog>
  );
}
