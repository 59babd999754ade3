// What the ranking does when the page opens.
import { hasServer } from './api.ts';

/** Sends the scores that wait. The score entry loads now too, since the server may be away when a run ends. */
export async function startRanking(): Promise<void> {
  if (!hasServer()) return;
  const [{ sendWaiting }] = await Promise.all([import('./outbox.ts'), import('./score-entry.tsx')]);
  window.addEventListener('online', () => void sendWaiting());
  await sendWaiting();
}
