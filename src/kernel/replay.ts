// Turning a recording back into a run, and judging whether it ends as it says.
import type { Catalogue, Game } from './game.ts';
import { hashWorld } from './hash.ts';
import { complete, type Job } from './job.ts';
import { checkLevels } from './level.ts';
import { checkTickCount, readRepeat } from './moves.ts';
import { InputError } from './problems.ts';
import type { Recording } from './recording.ts';
import { prepareRun, type Action, type Run } from './run.ts';
import { seek } from './seek.ts';

/** The rules of the game `id` in `catalogue`. Throws an InputError if there is no such game. */
export async function loadGame(catalogue: Catalogue, id: string): Promise<Game> {
  if (Object.hasOwn(catalogue, id)) return catalogue[id]();
  const known = Object.keys(catalogue).join(', ');
  throw new InputError(`there is no game "${id.slice(0, 40)}"; the games are ${known}`);
}

/** Undoes the run-length coding: one action for each tick. Throws an InputError. */
function expandInputs(game: Game, inputs: readonly Action[]): Action[] {
  const items = inputs.map((input, index) =>
    typeof input === 'string' ? readRepeat(game, input, index + 1) : { move: input, count: 1 },
  );
  checkTickCount(
    items.reduce((sum, { move, count }) => sum + (typeof move === 'string' ? count : 0), 0),
  );
  const log: Action[] = [];
  for (const { move, count } of items) for (let i = 0; i < count; i++) log.push(move);
  return log;
}

/** Sets a recording's run up at tick 0, with all its actions ahead. Throws an InputError. */
export function* openRecording(game: Game, recording: Recording): Job<Run> {
  const { mode, levels, seed, start, inputs, assists } = recording;
  const log = expandInputs(game, inputs);
  checkLevels(game, levels);
  const run = yield* prepareRun(game, { mode, levels, seed, start });
  run.log = log;
  for (const assist of assists) run.assists.add(assist);
  return run;
}

/** Plays a recording to its end, without judging its hash. Throws an InputError. */
export function replay(game: Game, recording: Recording): Run {
  const run = complete(openRecording(game, recording));
  seek(run, run.log.length);
  return run;
}

/** Why `run`, played to the end of `recording`, is not what was recorded; nothing if it is. */
export function mismatch(run: Run, recording: Recording): string | undefined {
  const hash = hashWorld(run.world);
  const unplayed = run.log.filter((action) => typeof action === 'string').length - run.ticks;
  if (hash === recording.hash && unplayed === 0) return undefined;
  const fault =
    hash === recording.hash
      ? `${unplayed} of the moves come after the end of a level`
      : `the replay ends on hash ${hash}, not on the recorded ${recording.hash.slice(0, 40)}`;
  const { rulesVersion } = run.game;
  if (recording.rulesVersion === rulesVersion)
    return `${fault}; the recording was altered or damaged`;
  return `${fault}; the rules have changed (version ${recording.rulesVersion} then, ${rulesVersion} now)`;
}
