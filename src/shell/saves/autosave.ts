// Keeping a session's run stored. Each session writes under an id of its own, so two tabs never share one.
import { isLarge } from '../../kernel/history.ts';
import { isOver } from '../../kernel/run.ts';
import type { Session } from '../play/session.ts';
import { refreshSaves, removeSaves, saves, writeSave } from './saves.ts';

/** A large world takes long to store, so that waits for a lull in play, or for the page to be left. */
const LULL_MS = 1500;

/** Deletes the saves of `game` in which no move was made, but for `kept`. Another tab may just have moved. */
async function dropUntouched(game: string, kept: string): Promise<void> {
  await refreshSaves();
  const untouched = saves.peek().filter((save) => save.untouched && save.game === game);
  await removeSaves(untouched.map(({ id }) => id).filter((id) => id !== kept));
}

/** A function that stores the run of `session`, taking the place of the save `origin` that it came from. */
function saverOf(session: Session, origin?: string): () => Promise<boolean> {
  const id = session.saveId;
  let replaced = origin ? [origin] : [];
  let fresh = !origin;
  return async () => {
    const { run } = session;
    if (run.cursor !== undefined) return false;
    const stored = await (isOver(run)
      ? removeSaves([id, ...replaced])
      : writeSave(id, run, replaced));
    if (stored && fresh) void dropUntouched(run.game.id, id);
    if (stored) [replaced, fresh] = [[], false];
    return stored;
  };
}

/** Calls `save` after each change to `session`. */
// oxlint-disable-next-line max-lines-per-function -- one timer, and all that fires it
function saveEveryTurn(session: Session, save: () => Promise<boolean>): void {
  let timer: number | undefined;
  /** Stores a change that is waiting. */
  const flush = (): void => {
    if (timer !== undefined) void save();
    clearTimeout(timer);
    timer = undefined;
  };
  session.onChange(() => {
    clearTimeout(timer);
    timer = window.setTimeout(flush, LULL_MS);
    if (!isLarge(session.run)) flush();
  });
  session.lifetime.addEventListener('abort', flush);
  document.addEventListener('visibilitychange', flush, { signal: session.lifetime });
  window.addEventListener('beforeunload', flush, { signal: session.lifetime });
}

/** Keeps a turn-based `session`, resumed from any save `origin`, stored. Returns a function that stores it now. */
export function keepSaved(session: Session, origin?: string): () => Promise<boolean> {
  const save = saverOf(session, origin);
  const worthKeeping = session.driver === 'player' && !session.testing;
  if (!session.view.turnBased) return save;
  if (!worthKeeping) return () => Promise.resolve(false);
  saveEveryTurn(session, save);
  return save;
}
