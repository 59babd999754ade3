// A save's label: what the lists show of a run, and the moves that a whole save may not have yet.
import type { LevelFile } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { record } from '../../kernel/recording.ts';
import type { Run } from '../../kernel/run.ts';
import { capitalise } from '../../ui/wording.ts';
import { hasPicker } from '../packs/navigation.ts';
import type { Session } from '../play/session.ts';
import { currentLevelKey, puzzleOf } from '../puzzles/puzzle.ts';
import { restartsOf } from '../puzzles/restarts.ts';
import { attemptOf } from './attempt.ts';
import type { Label, LatestMoves } from './schema.ts';

/** Levels of more characters than this are too large to note on every turn. */
const MOST_NOTED = 200_000;

const sizes = new WeakMap<readonly LevelFile[], number>();

/** Whether only a whole save has room for the run's levels. */
export function hasHugeLevels({ plan: { levels } }: Run): boolean {
  if (!sizes.has(levels)) sizes.set(levels, JSON.stringify(levels).length);
  return sizes.get(levels)! > MOST_NOTED;
}

/** Where the run stands, in a few words. */
function summaryOf({ view, run }: Session): string {
  const { game, plan, world } = run;
  const mode = game.modes.find(({ id }) => id === plan.mode)?.label;
  const name = mode ?? capitalise(plan.mode);
  const scored = game.standing && !puzzleOf(run);
  const far = scored ? `${formatNumber(world.score)} points` : `turn ${world.tick}`;
  const noun = view.levelNoun?.(world).toLowerCase() ?? 'level';
  return `${name}, ${noun} ${world.levelNumber}, ${far}`;
}

/** Whether a button starts the run's level by its file, as a pack's cards and Horde's sizes do. */
function isPickedByFile({ game, plan }: Run): boolean {
  if (plan.mode === 'custom') return hasPicker(plan);
  return !game.modes.some(({ id }) => id === plan.mode);
}

/** The label of the run as it stands. Only a turn-based game is saved unasked, and so can be untouched. */
export function labelOf(session: Session): Label {
  const { run, view } = session;
  const attempt = attemptOf(run);
  const { behind } = restartsOf(run);
  return {
    game: run.game.id,
    mode: run.plan.mode,
    savedAt: Date.now(),
    summary: summaryOf(session),
    untouched: view.turnBased && run.log.length === 0,
    ...(attempt && { attempt }),
    ...(isPickedByFile(run) && { level: currentLevelKey(run) }),
    ...(behind.length > 0 && { restarts: [...behind] }),
  };
}

/** It does not touch the world, so it is quick at any size. Huge levels are left out once a whole save has them. */
export function latestMovesOf(
  run: Run,
  origins: readonly string[],
  isStored: boolean,
): LatestMoves {
  const { levels, ...recording } = record(run, '');
  return {
    recording: isStored && hasHugeLevels(run) ? recording : { ...recording, levels },
    undone: run.log.slice(run.position),
    origins: [...origins],
  };
}
