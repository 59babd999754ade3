// What the ranking does when the page opens.
import { serverHas } from '../server-features.ts';

/** Sends the scores that wait, now and whenever the network comes back. */
export async function startRanking(): Promise<void> {
  if (!serverHas('leaderboard')) return;
  const { sendWaiting } = await import('./outbox.ts');
  window.addEventListener('online', () => void sendWaiting());
  await sendWaiting();
}
