// The strip under the board, which shows one message at a time and never changes its size.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { levelId } from '../../kernel/world.ts';
import { keysFor } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/layout.ts';
import type { Message } from '../../ui/messages.ts';
import { Icon } from '../icon.tsx';
import type { Session, SessionProps } from './session.ts';
import './strip.css';

/** By the number of unread messages: none, one, or more. */
const BUTTON_LABELS = [
  'Read the messages again',
  'Dismiss the message',
  'Dismiss, and read the next',
];

/** Scrolls on through a text that is too long for the strip, and at its end goes to the next message. */
export function nextMessage({ messages }: Session): void {
  const box = document.querySelector('.message-text');
  const below = box ? box.scrollHeight - box.clientHeight - box.scrollTop : 0;
  if (box && below > 2) box.scrollTop += box.clientHeight * 0.8;
  else messages.next();
}

/** Keeps a component's message posted for as long as it has one. A new `key` posts it again. */
export function useMessage(session: Session, message: Message | undefined, key: unknown): void {
  const { messages, run } = session;
  useEffect(() => {
    if (!message) return undefined;
    messages.post(message);
    return () => messages.remove(message.id);
  }, [key, levelId(run.world)]);
}

/** A message's picture, text and button. A text that has to scroll can take the focus. */
function MessageLine({ message }: { message: Message }): JSX.Element {
  const { id, icon, text, tone = '', button } = message;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { scrollHeight, clientHeight } = box.current!;
    box.current!.tabIndex = scrollHeight > clientHeight ? 0 : -1;
  });
  return (
    <div
      class={`message ${tone}`}
      data-message={id}
      role={tone === 'warning' ? 'alert' : undefined}
    >
      {icon}
      <div class="message-text" ref={box}>
        {text}
      </div>
      {button && (
        <button type="button" onClick={button.action}>
          {button.label}
        </button>
      )}
    </div>
  );
}

/** The one button: it goes to the next message, dismisses the last, and then brings them all back. */
function NextButton({ session }: SessionProps): JSX.Element | null {
  const unread = session.messages.unread.value.length;
  if (unread + session.messages.dismissed.value.length === 0) return null;
  const label = BUTTON_LABELS[Math.min(unread, 2)];
  return (
    <button
      type="button"
      class="strip-next"
      aria-label={label}
      title={`${label} (${keyName(keysFor(session.view, 'message')[0])})`}
      onClick={() => nextMessage(session)}
    >
      {unread > 1 ? `+${unread - 1}` : <Icon name={unread ? 'cross' : 'speech'} />}
    </button>
  );
}

/** The children show while no message does. A view that has none gets a strip that floats over the board. */
export function Strip(props: SessionProps & { children?: ComponentChildren }): JSX.Element {
  const { session, children } = props;
  const message = session.messages.shown.value;
  return (
    <section class={children ? 'strip' : 'strip floating'} aria-label="Messages">
      <div class="strip-slot" aria-live={message?.silent ? 'off' : 'polite'}>
        {message && <MessageLine key={message.id} message={message} />}
      </div>
      {children && <div class="strip-idle">{children}</div>}
      <NextButton session={session} />
    </section>
  );
}
