// Judging a recording: whether it may be ranked, and what it scores when it is played again.
import { createHash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { perform } from '../../kernel/actions.ts';
import type { Catalogue, Game } from '../../kernel/game.ts';
import { hashWorld } from '../../kernel/hash.ts';
import type { Job } from '../../kernel/job.ts';
import { grouped } from '../../kernel/limits.ts';
import { readRepeat } from '../../kernel/moves.ts';
import { InputError } from '../../kernel/problems.ts';
import { readRecording, record, type Recording } from '../../kernel/recording.ts';
import { loadGame, mismatch } from '../../kernel/replay.ts';
import { isOver, prepareRun, type Action, type Run } from '../../kernel/run.ts';
import { unrankedReasons } from '../../kernel/state.ts';
import { currentBoard, hashLevels, type Board, type ShippedLevels } from './boards.ts';

/** What the server found by playing a recording. */
export interface Verdict {
  board: Board;
  standing: number[];
  /** The same for two recordings of the same run, however their inputs are spelt. */
  fingerprint: string;
  /** The run as the server itself recorded it. */
  recording: Recording;
}

export interface Court {
  catalogue: Catalogue;
  shipped: ShippedLevels;
  /** The most that one replay may take. */
  budget: { ticks: number; seconds: number };
}

export const BUDGET = { ticks: 1_000_000, seconds: 60 };
const SLICE_MS = 4;

/** Throws an InputError that says "this run" and the `reasons`, if there are any. */
function refuseFor(...reasons: (string | false)[]): void {
  const found = reasons.filter(Boolean);
  if (found.length > 0) throw new InputError(`this run ${found.join(', and ')}`);
}

/** Throws an InputError unless `recording` was made for `board`. */
function checkBoard({ rulesVersion, levels, seed }: Recording, board: Board): void {
  refuseFor(
    rulesVersion !== board.rulesVersion &&
      `follows version ${rulesVersion} of the rules, where the server has ${board.rulesVersion}`,
    hashLevels(levels) !== board.levelsHash && 'is not on the shipped levels',
    board.day !== 0 &&
      seed !== board.day &&
      `is a Daily with a seed other than today's, ${board.day}`,
  );
}

/** Each action in the `inputs` of `game`. Throws an InputError if they pass `most` ticks. */
function* actionsIn(game: Game, inputs: readonly Action[], most: number): Generator<Action> {
  const repeats = inputs.map((input, index) =>
    typeof input === 'string' ? readRepeat(game, input, index + 1) : { move: input, count: 1 },
  );
  const ticks = repeats.reduce(
    (sum, { move, count }) => sum + (typeof move === 'string' ? count : 0),
    0,
  );
  refuseFor(ticks > most && `is longer than the ${grouped(most)} ticks that the server replays`);
  for (const { move, count } of repeats) for (let i = 0; i < count; i++) yield move;
}

/** The run of `game` in `recording` at tick 0. Throws an InputError if it may not be ranked. */
function* openRanked(game: Game, recording: Recording): Job<Run> {
  const { mode, levels, seed, start, assists, inputs } = recording;
  const startsLate = start > 1 && !game.modes.find(({ id }) => id === mode)?.ranked;
  refuseFor(startsLate && 'did not start on the first level'); // before a huge level is built
  const run = yield* prepareRun(game, { mode, levels, seed, start });
  refuseFor(...unrankedReasons({ ...run, assists: new Set(assists), log: inputs }));
  return run;
}

/** Plays `recording` of `game` to its end, within `mostTicks`. Throws an InputError. */
function* verify(game: Game, recording: Recording, mostTicks: number): Job<Omit<Verdict, 'board'>> {
  const run = yield* openRanked(game, recording);
  const states = createHash('sha256');
  for (const action of actionsIn(game, recording.inputs, mostTicks)) {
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

/** The result of `job`, done in turns with other work. Throws an InputError after `seconds` of its own. */
async function inSlices<Result>(job: Job<Result>, seconds: number): Promise<Result> {
  for (let spent = 0; spent < seconds * 1000; await letOthersRun()) {
    const began = performance.now();
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() - began < SLICE_MS);
    spent += performance.now() - began;
  }
  throw new InputError(`this run takes more than the ${seconds} seconds that a replay may have`);
}

/** The verdict of `court` on `value`, a recording as parsed JSON. Throws an InputError. */
export async function judge(value: unknown, court: Court): Promise<Verdict> {
  const recording = readRecording(value);
  const game = await loadGame(court.catalogue, recording.game);
  const board = await currentBoard(game, recording.mode, court.shipped);
  checkBoard(recording, board);
  const { ticks, seconds } = court.budget;
  return { board, ...(await inSlices(verify(game, recording, ticks), seconds)) };
}
