// Turning a recording back into a run, and judging whether it ends as it says.
import { rulesVersionOf, type Catalogue, type Game } from './game.ts';
import { hashWorld } from './hash.ts';
import { complete, type Job } from './job.ts';
import { checkLevels } from './level.ts';
import { checkTickCount, countTicks, expandRepeats, readRepeats } from './moves.ts';
import { InputError } from './problems.ts';
import type { Recording } from './recording.ts';
import { prepareRun, type Run } from './run.ts';
import { seek } from './seek.ts';

/** Throws an InputError that lists the games, if there is no such one. */
export async function loadGame(catalogue: Catalogue, id: string): Promise<Game> {
  if (Object.hasOwn(catalogue, id)) return catalogue[id]();
  const known = Object.keys(catalogue).join(', ');
  throw new InputError(`there is no game "${id.slice(0, 40)}"; the games are ${known}`);
}

/** Sets a recording's run up at tick 0, with all its actions ahead. Throws an InputError. */
export function* openRecording(game: Game, recording: Recording): Job<Run> {
  const { mode, levels, seed, start, inputs, assists, rulesVersion } = recording;
  const repeats = readRepeats(game, inputs);
  checkTickCount(countTicks(repeats));
  checkLevels(game, levels);
  const olderRules = rulesVersion < rulesVersionOf(game, levels) ? rulesVersion : undefined;
  const run = yield* prepareRun(game, { mode, levels, seed, start }, olderRules);
  run.log = [...expandRepeats(repeats)];
  for (const assist of assists) run.assists.add(assist);
  return run;
}

/** Plays a recording to its end, without judging its hash. Throws an InputError. */
export function replay(game: Game, recording: Recording): Run {
  const run = complete(openRecording(game, recording));
  seek(run, run.log.length);
  return run;
}

/** For a run that has been played to its end. The reason tells an altered recording from changed rules. */
export function mismatch(run: Run, recording: Recording): string | undefined {
  const hash = hashWorld(run.world);
  const unplayed = run.log.filter((action) => typeof action === 'string').length - run.ticks;
  if (hash === recording.hash && unplayed === 0) return undefined;
  const fault =
    hash === recording.hash
      ? `${unplayed} of the moves come after the end of a level`
      : `the replay ends on hash ${hash}, not on the recorded ${recording.hash.slice(0, 40)}`;
  const rulesVersion = rulesVersionOf(run.game, recording.levels);
  if (recording.rulesVersion === rulesVersion)
    return `${fault}; the recording was altered or damaged`;
  return `${fault}; the rules have changed (version ${recording.rulesVersion} then, ${rulesVersion} now)`;
}
