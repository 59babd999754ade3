// Short messages for the player: shown for a while, or only spoken by a screen reader.
import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  tone: 'info' | 'error';
}

const INFO_MS = 5000;
const MOST_SHOWN = 3;

export const notices = signal<readonly Notice[]>([]);
export const announcement = signal('');

/** A notice is known by its text. */
export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

/** The same text shows once however often it is said, and a fourth notice pushes out the oldest. */
export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  dismiss(text);
  notices.value = [...notices.peek(), { text, tone }].slice(-MOST_SHOWN);
  if (tone === 'info') setTimeout(() => dismiss(text), INFO_MS);
}

/** For a screen reader. The same words twice differ by a space, or it would stay silent. */
export function announce(text: string): void {
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
