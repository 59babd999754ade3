// Noticing a player's wins in puzzles and packs, and storing them.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Run } from '../../kernel/run.ts';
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
  const hadOne = !testing && !!puzzleOf(run) && (hadHint(key) || run.assists.has('hint'));
  const hinted = hadOne || run.assists.has('bot');
  const counts = !testing && uneditedMoves(run) !== undefined;
  return { key, turns: run.world.tick, hinted, counts, previous: bests.peek().get(key) };
}

/**
 * A puzzle remembers a hint only until it is won. The mark then moves to the run, so it stays on the
 * winning line through undo and a reload, and a new attempt starts clean.
 */
function spendHint(run: Run, key: string): void {
  if (!hadHint(key)) return;
  run.assists.add('hint');
  void setHadHint(key, false);
}

/** Once the player has moved on from a win, a challenge that it has matched or beaten is over. */
function endChallenge({ key, turns }: WinResult): void {
  if (turns <= (turnsToBeat(key) ?? 0)) void setTurnsToBeat(key);
}

/** Stores the wins of a player's session, if it is in a puzzle or a pack. Gives the one on the screen. */
// oxlint-disable-next-line max-lines-per-function -- two listeners over the latest win
export function watchWins(session: Session): ReadonlySignal<WinResult | undefined> {
  const { run, driver } = session;
  const result = signal<WinResult>();
  if (driver !== 'player' || !(hasPicker(run.plan) || puzzleOf(run))) return result;
  let latest: WinResult | undefined;
  void refreshBests();
  if (puzzleOf(run) && run.world.status !== 'won') run.assists.delete('hint');
  session.onChange((change) => {
    if (change === 'start' && latest) endChallenge(latest);
    if (change === 'start' && puzzleOf(run)) run.assists.delete('hint');
    result.value = resultOf(session);
    if (!result.value?.counts) return;
    latest = result.value;
    recordWin(latest.key, latest);
    spendHint(run, latest.key);
  });
  session.lifetime.addEventListener('abort', () => latest && endChallenge(latest));
  return result;
}
