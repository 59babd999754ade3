// What happens to a game when the player turns to another tab or window.
import { currentSession } from '../screen.ts';

/** Lets go of held keys, whose release the page will not see, and pauses a game that runs by itself. */
function stepAway(): void {
  const session = currentSession();
  if (!session) return;
  session.breakRepeat();
  const running = !session.view.turnBased && session.run.world.status === 'playing';
  if (running && !session.paused.peek()) session.pause();
}

/** Watches the window's focus and the tab's visibility from now on. */
export function pauseWhenAway(): void {
  window.addEventListener('blur', stepAway);
  document.addEventListener('visibilitychange', () => document.hidden && stepAway());
}
