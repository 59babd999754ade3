// Verifying a recording: whether it may be ranked, and what it scores when it is played again.
import { createHash } from 'node:crypto';
import { openDays } from '../../formats/leaderboard.ts';
import { rankedAs } from '../../formats/redrawn-levels.ts';
import { perform } from '../../kernel/actions.ts';
import { rulesVersionOf, type Catalogue, type Game } from '../../kernel/game.ts';
import { hashWorld } from '../../kernel/hash.ts';
import type { Job } from '../../kernel/job.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { countTicks, expandRepeats, readRepeats } from '../../kernel/moves.ts';
import { InputError } from '../../kernel/problems.ts';
import { readRecording, record, type Recording } from '../../kernel/recording.ts';
import { loadGame, mismatch } from '../../kernel/replay.ts';
import { isOver, prepareRun, type Action, type Run } from '../../kernel/run.ts';
import { unrankedReasons } from '../../kernel/state.ts';
import { currentBoard, hashLevels, type Board, type ShippedLevels } from './boards.ts';

/** What the server found by playing a recording. */
export interface VerifiedRun {
  board: Board;
  standing: number[];
  /** The same for two recordings of the same run, however their inputs are spelt. */
  fingerprint: string;
  /** The run as the server itself recorded it. */
  recording: Recording;
}

const MAX_TICKS = 1_000_000;

/** Throws an InputError if any reason holds. Each follows the words "this run". */
function refuseFor(...reasons: (string | false)[]): void {
  const found = reasons.filter(Boolean);
  if (found.length > 0) throw new InputError(`this run ${found.join(', and ')}`);
}

/** Yesterday's Daily goes onto yesterday's board. Throws an InputError if the run belongs on none. */
function boardFor(game: Game, { rulesVersion, levels, seed }: Recording, current: Board): Board {
  const isDaily = current.day !== 0;
  const isShipped = hashLevels(rankedAs(game, levels).levels) === current.levelsHash;
  const newest = isShipped ? rulesVersionOf(game, levels) : current.rulesVersion;
  refuseFor(
    ![current.rulesVersion, newest].includes(rulesVersion) &&
      `follows version ${rulesVersion} of the rules, where the server has ${newest}`,
    !isShipped && 'is not on the shipped levels',
    isDaily &&
      !openDays().includes(seed) &&
      `is a Daily with a seed other than today's, ${current.day}, or yesterday's`,
  );
  return isDaily ? { ...current, day: seed } : current;
}

/** Expands each `move*N`. Throws an InputError, before the first, if there are too many ticks. */
function actionsIn(game: Game, inputs: readonly Action[]): Generator<Action> {
  const repeats = readRepeats(game, inputs);
  const tooLong = `is longer than the ${formatNumber(MAX_TICKS)} ticks that the server replays`;
  refuseFor(countTicks(repeats) > MAX_TICKS && tooLong);
  return expandRepeats(repeats);
}

/** The recorded run at tick 0. Throws an InputError if it may not be ranked. */
function* openRanked(game: Game, recording: Recording): Job<Run> {
  const { mode, levels, seed, start, assists, inputs, rulesVersion } = recording;
  const startsLate = start > 1 && !game.modes.find(({ id }) => id === mode)?.ranked;
  refuseFor(startsLate && 'did not start on the first level'); // before a huge level is built
  const olderRules = rulesVersion < rulesVersionOf(game, levels) ? rulesVersion : undefined;
  const run = yield* prepareRun(game, { mode, levels, seed, start }, olderRules);
  refuseFor(...unrankedReasons({ ...run, assists: new Set(assists), log: inputs }));
  return run;
}

/** Yields after each action. Throws an InputError unless the run ends, and as it was recorded. */
function* replayRanked(game: Game, recording: Recording): Job<Omit<VerifiedRun, 'board'>> {
  const run = yield* openRanked(game, recording);
  const states = createHash('sha256');
  for (const action of actionsIn(game, recording.inputs)) {
    refuseFor(!perform(run, action) && 'has an input that is not allowed where it stands');
    states.update(hashWorld(run.world));
    yield 0;
  }
  const fault = mismatch(run, recording);
  if (fault) throw new InputError(fault);
  refuseFor(!isOver(run) && 'is unfinished');
  const standing = game.standing!(run.world, run.ticks);
  return { standing, fingerprint: states.digest('hex'), recording: record(run) };
}

/** A task for the scheduler: even parsing the JSON waits for its user's turn. Throws an InputError. */
export async function* verifyRecording(
  json: string,
  catalogue: Catalogue,
  shipped: ShippedLevels,
): AsyncGenerator<unknown, VerifiedRun> {
  const value: unknown = JSON.parse(json);
  yield;
  const recording = readRecording(value);
  yield;
  const game = await loadGame(catalogue, recording.game);
  const board = boardFor(game, recording, await currentBoard(game, recording.mode, shipped));
  return { board, ...(yield* replayRanked(game, recording)) };
}
