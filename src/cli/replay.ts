// `voltmaze replay`: plays a recording back, and fails unless it ends as recorded.
import type { Command } from 'commander';
import { isObject } from '../formats/json-values.ts';
import { looksLikeJson, parseJson } from '../formats/json.ts';
import { locateInJson } from '../formats/json-positions.ts';
import { rethrowInFile, problemsOf, refuse } from '../formats/errors.ts';
import { decodeText } from '../formats/text.ts';
import { catalogue } from '../games/rules.ts';
import { beginLogged, finishTick } from '../kernel/actions.ts';
import { complete } from '../kernel/job.ts';
import { checkLevels } from '../kernel/level.ts';
import { describeProblem, InputError } from '../kernel/problems.ts';
import { readRecording, type Recording } from '../kernel/recording.ts';
import { loadGame, mismatch, openRecording } from '../kernel/replay.ts';
import type { Run } from '../kernel/run.ts';
import { readBytes } from '../server/disk.ts';
import { requireMemory } from './memory.ts';
import { withDisplay } from './options.ts';
import { printEnd, printState, type Display } from './output.ts';

/** Throws an InputError that says how to make a recording, if this is another kind of file. */
function recordingJson(text: string, file: string): unknown {
  const value = looksLikeJson(text) ? parseJson(text, file) : undefined;
  if (isObject(value) && ('inputs' in value || 'hash' in value)) return value;
  return refuse('this is not a recording; make one with `voltmaze run LEVEL --record FILE`');
}

interface Opened {
  recording: Recording;
  run: Run;
}

/** Throws an InputError if the levels are unsound, or too large for Node's heap. */
async function startOf(recording: Recording, { json, trace }: Display): Promise<Run> {
  const game = await loadGame(catalogue, recording.game);
  checkLevels(game, recording.levels);
  requireMemory(game, recording.levels, json ?? trace);
  return complete(openRecording(game, recording));
}

/** The run is at tick 0. Throws an InputError with each problem's place in the text. */
async function open(text: string, file: string, display: Display): Promise<Opened> {
  const value = recordingJson(text, file);
  try {
    const recording = readRecording(value);
    return { recording, run: await startOf(recording, display) };
  } catch (error) {
    const problems = problemsOf(error).map((problem) => ({
      path: problem.file ? ['levels'] : problem.path,
      message: describeProblem(problem),
    }));
    throw new InputError(locateInJson(text, problems));
  }
}

/** With `trace`, prints the states that `run --trace` printed. */
async function playLog(run: Run, { trace }: Display): Promise<void> {
  if (trace) await printState(run);
  while (run.position < run.log.length) {
    const { ticks, world } = run;
    beginLogged(run);
    finishTick(run);
    if (trace && (run.ticks > ticks || run.world !== world)) await printState(run);
  }
}

/** Shows the end before it throws an InputError for a wrong hash. */
async function replayFile(file: string, display: Display): Promise<void> {
  const text = await decodeText(await readBytes(file));
  const { recording, run } = await open(text, file, display);
  await playLog(run, display);
  await printEnd(run, display);
  const message = mismatch(run, recording);
  if (message) throw new InputError(locateInJson(text, [{ path: ['hash'], message }]));
}

/** Every problem is reported with the file's name, even one that arises in play. */
export function addReplayCommand(program: Command): void {
  withDisplay(program.command('replay'))
    .description('play a recording back, and fail if it does not end on the recorded hash')
    .argument('<file>', 'a recording; - reads standard input')
    .action((file: string, display: Display) =>
      replayFile(file, display).catch((error) => rethrowInFile(file, error)),
    );
}
