// Noticing a player's wins in puzzles and packs, and storing them.
import { signal, type ReadonlySignal } from '@preact/signals';
import { bests, recordWin, refreshBests } from '../packs/bests.ts';
import { hasPicker } from '../packs/navigation.ts';
import type { Win } from '../packs/progress.ts';
import type { Session } from '../play/session.ts';
import { hadHint, setHadHint, setTurnsToBeat, turnsToBeat } from './notes.ts';
import { uneditedMoves, currentLevelKey, puzzleOf } from './puzzle.ts';

/** A win of the level that is on the screen. */
export interface WinResult extends Win {
  key: string;
  /** False in the test of a draft, and after a switch or an edit in the debug overlay. */
  counts: boolean;
  /** The best win before this one. */
  previous?: Win;
}

/** The win that a session stands at; nothing if it stands at none. */
function resultOf({ run, testing }: Session): WinResult | undefined {
  if (run.world.status !== 'won' || run.cursor !== undefined) return undefined;
  const key = currentLevelKey(run);
  const hinted = (!testing && hadHint(key)) || run.assists.has('bot');
  const counts = !testing && uneditedMoves(run) !== undefined;
  return { key, turns: run.world.tick, hinted, counts, previous: bests.peek().get(key) };
}

/** Once the player has moved on from a win, its hint is spent, and so is a challenge that it has beaten. */
function clearNotes({ key, turns }: WinResult): void {
  void setHadHint(key, false);
  if (turns < (turnsToBeat(key) ?? 0)) void setTurnsToBeat(key);
}

/** Stores the wins of a player's session, if it is in a puzzle or a pack. Gives the one on the screen. */
// oxlint-disable-next-line max-lines-per-function -- two listeners over the latest win
export function watchWins(session: Session): ReadonlySignal<WinResult | undefined> {
  const { run, driver } = session;
  const result = signal<WinResult>();
  if (driver !== 'player' || !(hasPicker(run.plan) || puzzleOf(run))) return result;
  let latest: WinResult | undefined;
  void refreshBests();
  session.onChange((change) => {
    if (change === 'start' && latest) clearNotes(latest);
    result.value = resultOf(session);
    if (!result.value?.counts) return;
    latest = result.value;
    recordWin(latest.key, latest);
  });
  session.lifetime.addEventListener('abort', () => result.peek()?.counts && clearNotes(latest!));
  return result;
}
