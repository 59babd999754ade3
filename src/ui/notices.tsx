// The short messages at the foot of the screen.
import type { JSX } from 'preact';
import { announcement, dismiss, notices } from '../platform/notices.ts';

/** It also holds the hidden line that a screen reader speaks. */
export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map(({ text, tone }) => (
        <div key={text} class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
          <p>{text}</p>
          {tone === 'error' && (
            <button type="button" aria-label="Dismiss" onClick={() => dismiss(text)}>
              ×
            </button>
          )}
        </div>
      ))}
      <p class="visually-hidden" data-announcer>
        {announcement}
      </p>
    </aside>
  );
}
