// What the ranking does when the page opens.
import { sendWaiting } from './outbox.ts';

/** Sends the scores that wait, now and whenever the network comes back. */
export function startRanking(): Promise<void> {
  window.addEventListener('online', () => void sendWaiting());
  return sendWaiting();
}
