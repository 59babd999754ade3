// The short messages at the foot of the screen.
import type { JSX } from 'preact';
import { announcement, dismiss, notices, type Notice } from '../platform/notices.ts';

/** One notice, with `text` in `tone`. */
function NoticeLine({ text, tone }: Notice): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <p>{text}</p>
      {tone === 'error' && (
        <button type="button" aria-label="Dismiss" onClick={() => dismiss(text)}>
          ×
        </button>
      )}
    </div>
  );
}

/** The notices, and the words for a screen reader. */
export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeLine key={notice.text} {...notice} />
      ))}
      <p class="visually-hidden" data-announcer>
        {announcement}
      </p>
    </aside>
  );
}
