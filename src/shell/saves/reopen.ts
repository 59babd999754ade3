// Setting a saved game up again: from its last whole save, and then any moves made since.
import type { Game } from '../../kernel/game.ts';
import { keepHistory } from '../../kernel/history.ts';
import type { Job } from '../../kernel/job.ts';
import { expandRepeats, readRepeats } from '../../kernel/moves.ts';
import { openRecording } from '../../kernel/replay.ts';
import { prepareRun, type Plan, type Run } from '../../kernel/run.ts';
import { resumeRun, type Save } from '../../kernel/save.ts';
import { followLine, lineFrom } from '../play/line.ts';
import { levelStart } from '../puzzles/puzzle.ts';
import { restartsOf } from '../puzzles/restarts.ts';
import type { Label, LatestMoves } from './schema.ts';

/** What is stored of one game. With no whole `save`, the label has all the moves and the levels. */
export interface StoredGame {
  label: Label;
  save?: Save;
}

/** For a game whose tab closed before its first whole save. */
function* startAfresh(game: Game, { recording }: LatestMoves): Job<Run> {
  const run = yield* openRecording(game, { ...recording, levels: recording.levels!, inputs: [] });
  keepHistory(run);
  return run;
}

/** Makes the moves that the whole save lacks, and takes back those undone since. */
function* catchUp(run: Run, { recording, undone = [] }: LatestMoves): Job {
  const made = [...expandRepeats(readRepeats(run.game, recording.inputs))];
  yield* followLine(run, { actions: [...made, ...undone], made: made.length });
  run.assists.clear();
  for (const assist of recording.assists) run.assists.add(assist);
}

/** The run where its player left it. Throws an InputError. */
export function* reopen(game: Game, { label, save }: StoredGame): Job<Run> {
  const run = yield* save ? resumeRun(game, save) : startAfresh(game, label.latest!);
  if (label.latest) yield* catchUp(run, label.latest);
  restartsOf(run).behind.push(...(label.restarts ?? []));
  return run;
}

/** A saved attempt at a puzzle, in a `plan` that starts at that puzzle. It may have been made in another pack. */
export function* reopenAttempt(game: Game, stored: StoredGame, plan: Plan): Job<Run> {
  const saved = yield* reopen(game, stored);
  const { mode, levels } = saved.plan;
  const sameList = mode === plan.mode && JSON.stringify(levels) === JSON.stringify(plan.levels);
  if (sameList && saved.world.stage.number === plan.start) return saved;
  const run = yield* prepareRun(game, plan);
  keepHistory(run);
  yield* followLine(run, lineFrom(saved, levelStart(saved)));
  for (const assist of saved.assists) run.assists.add(assist);
  Object.assign(restartsOf(run), restartsOf(saved));
  return run;
}
