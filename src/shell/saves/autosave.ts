// Keeping a session's run stored. Each session writes under an id of its own, so two tabs never share one.
import { hashing } from '../../kernel/hash.ts';
import { isLarge } from '../../kernel/history.ts';
import { isOver, type Run } from '../../kernel/run.ts';
import { finishSeek } from '../../kernel/seek.ts';
import type { Session } from '../play/session.ts';
import { inBackground } from '../progress.ts';
import { puzzleOf } from '../puzzles/puzzle.ts';
import { noteFinished } from '../ranking/daily.ts';
import { keepScore, scoreOf } from '../ranking/device.ts';
import { isRanked } from '../ranking/eligibility.ts';
import { attemptOf, replacesAttempt } from './attempt.ts';
import { hasHugeLevels } from './label.ts';
import { refreshSaves, removeSaves, saves, unlist, withOrigins } from './saves.ts';
import { writeMoves, writeSave, type ListedSave } from './saves.ts';

/** A large world takes long to store, so that waits for a lull in play. Its moves are stored at once. */
const LULL_MS = 1500;

/** The two ways to store a session's run. */
interface Saver {
  /** Stores all of it, and tells whether that worked. Given the world's hash, it is quick at any size. */
  whole(this: void, hash?: string): Promise<boolean>;
  /** Stores only its log, which takes no time. */
  moves(): void;
}

/** Reads the list afresh, since another tab may just have moved. The save `kept` always stays. */
async function dropOthers(kept: string, isOutdated: (save: ListedSave) => boolean): Promise<void> {
  await refreshSaves();
  const outdated = saves.peek().filter((save) => save.id !== kept && isOutdated(save));
  await removeSaves(outdated.map(({ id }) => id));
}

/**
 * A function to call after each write. A new game removes its game's saves with no move in them, and
 * reaching or beginning a puzzle removes the attempts that this replaces.
 */
function saveCleaner({ run, saveId }: Session, isNewGame: boolean): () => void {
  let dropsUntouched = isNewGame;
  let before = attemptOf(run);
  return () => {
    const attempt = attemptOf(run);
    if (dropsUntouched)
      void dropOthers(saveId, ({ game, untouched }) => untouched && game === run.game.id);
    if (attempt && (attempt.puzzle !== before?.puzzle || attempt.begun !== before.begun))
      void dropOthers(saveId, (save) => replacesAttempt(attempt, save.attempt));
    dropsUntouched = false;
    before = attempt;
  };
}

/** Deletes a finished run's saves and, in the same transaction, enters it in the device's ranking if it counts there. */
function finish(session: Session, origins: readonly string[]): Promise<boolean> {
  const { run, saveId } = session;
  const ids = [saveId, ...origins];
  noteFinished(session);
  return isRanked(session) ? keepScore(scoreOf(run), run, unlist(ids)) : removeSaves(ids);
}

/** A lost puzzle is not finished: its player is about to undo. */
function isFinished(run: Run): boolean {
  return isOver(run) && !(puzzleOf(run) && run.world.status === 'lost');
}

/** Its first whole save also removes the save that the run was resumed from. */
// oxlint-disable-next-line max-lines-per-function -- two ways to store, which share the origins
function saverOf(session: Session, origin?: string): Saver {
  const { run } = session;
  const cleanUp = saveCleaner(session, !origin && session.view.turnBased);
  let origins = origin ? withOrigins(origin) : [];
  return {
    async whole(hash) {
      finishSeek(run);
      if (run.cursor !== undefined) return false;
      const storing = isFinished(run) ? finish : writeSave;
      if (!(await storing(session, origins, hash))) return false;
      cleanUp();
      origins = [];
      return true;
    },
    moves() {
      if (run.cursor === undefined) void writeMoves(session, origins);
    },
  };
}

/** Saves after each change: a small world whole, and a large one as its moves until there is a lull. */
// oxlint-disable-next-line max-lines-per-function -- one timer, and all that fires it
function saveEveryTurn(session: Session, saver: Saver): void {
  const { run } = session;
  let timer: number | undefined;
  /** Stores a change that is waiting. */
  const store = (hash?: string): void => {
    if (timer !== undefined) void saver.whole(hash);
    clearTimeout(timer);
    timer = undefined;
  };
  /** Hashes the world in slices, and stores it. A change or an undo meanwhile will ask again. */
  const storeInSlices = async (): Promise<void> => {
    const started = timer;
    const hash = await inBackground(
      hashing(run.world),
      () => timer === started && !run.pendingSeek,
    );
    if (hash) store(hash);
  };
  /** As a listener, which must not pass its event on. */
  const flush = (): void => store();
  session.onChange((change) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void storeInSlices(), LULL_MS);
    const storesLevels = change === 'start' && hasHugeLevels(run);
    if (!isLarge(run) || isFinished(run) || storesLevels) flush();
    else saver.moves();
  });
  session.lifetime.addEventListener('abort', flush);
  document.addEventListener('visibilitychange', flush, { signal: session.lifetime });
}

/** A solved puzzle needs no save once it is left: the picker has the player's place. */
function dropWhenSolved({ run, saveId, lifetime }: Session): void {
  lifetime.addEventListener('abort', () => {
    if (run.world.status === 'won' && attemptOf(run)) void removeSaves([saveId]);
  });
}

/** Stores a real-time run when it ends. Its `origin` stays, to be tried again, unless that was over too. */
function saveAtEnd(session: Session, origin?: string): void {
  const { run } = session;
  const origins = origin && isOver(run) ? [origin] : [];
  session.onChange(() => {
    if (run.cursor === undefined && isOver(run)) void finish(session, origins);
  });
}

/** Keeps a player's run, resumed from any save `origin`, stored. Returns a function that stores it now. */
export function startAutosave(session: Session, origin?: string): () => Promise<boolean> {
  const { view, driver, testing } = session;
  const saver = saverOf(session, origin);
  const save = saver.whole;
  if (driver !== 'player' || testing) return view.turnBased ? () => Promise.resolve(false) : save;
  if (view.turnBased) saveEveryTurn(session, saver);
  else saveAtEnd(session, origin);
  dropWhenSolved(session);
  return save;
}
