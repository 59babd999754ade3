// A save is a recording plus its latest checkpoint, from which it opens even under corrected rules.
import {
  checkpointBefore,
  isLarge,
  keepHistory,
  takeCheckpoint,
  type Checkpoint,
} from './history.ts';
import { rulesVersionOf, type Game } from './game.ts';
import { hashWorld } from './hash.ts';
import type { Job } from './job.ts';
import { InputError } from './problems.ts';
import { record, type Recording } from './recording.ts';
import { openRecording } from './replay.ts';
import type { Action, Run } from './run.ts';
import { restoreCheckpoint, seeking } from './seek.ts';

export interface Save {
  recording: Recording;
  checkpoint: Checkpoint;
  /** The actions that redo would make again, one for each tick. */
  undone?: Action[];
}

/** Call it between two ticks, with the world's `hash` if that is known. A large world reuses its newest checkpoint. */
export function saveRun(run: Run, hash?: string): Save {
  const kept = isLarge(run) ? checkpointBefore(run, run.position) : undefined;
  const save: Save = { recording: record(run, hash), checkpoint: kept ?? takeCheckpoint(run) };
  if (run.position < run.log.length) save.undone = run.log.slice(run.position);
  return save;
}

/** Sets a run up at the end of its recording: from the checkpoint if one is given, else from its start. */
function* reopen(game: Game, recording: Recording, checkpoint?: Checkpoint): Job<Run> {
  const run = yield* openRecording(game, recording);
  if (checkpoint) yield* restoreCheckpoint(run, checkpoint);
  keepHistory(run);
  yield* seeking(run, run.log.length);
  if (checkpoint && recording.rulesVersion !== rulesVersionOf(game, recording.levels)) return run;
  if (hashWorld(run.world) === recording.hash) return run;
  throw new InputError(
    'This save was altered or damaged: it does not end on its own hash. It is kept as it is.',
  );
}

/** A damaged checkpoint can fail in any way; the recording alone may still lead to the same place. */
function* reopenEitherWay(game: Game, { recording, checkpoint }: Save): Job<Run> {
  try {
    return yield* reopen(game, recording, checkpoint);
  } catch {
    return yield* reopen(game, recording);
  }
}

/** Sets up a saved run where it left off, with undo and redo. Throws an InputError. */
export function* resumeRun(game: Game, save: Save): Job<Run> {
  const run = yield* reopenEitherWay(game, save);
  const { undone = [] } = save;
  const playable = undone.every((action) => typeof action !== 'string' || game.readMove(action));
  if (playable) run.log = run.log.concat(undone);
  return run;
}
