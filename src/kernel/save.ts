// A save is a recording plus its latest checkpoint, from which it opens even under corrected rules.
import {
  checkpointBefore,
  isLarge,
  keepHistory,
  takeCheckpoint,
  type Checkpoint,
} from './history.ts';
import type { Game } from './game.ts';
import { hashWorld } from './hash.ts';
import type { Job } from './job.ts';
import { InputError } from './problems.ts';
import { record, type Recording } from './recording.ts';
import { openRecording } from './replay.ts';
import type { Run } from './run.ts';
import { restoreCheckpoint, seeking } from './seek.ts';

export interface Save {
  recording: Recording;
  checkpoint: Checkpoint;
}

/** A save of `run`, between two ticks. A large world's checkpoint is the newest one in its history. */
export function saveRun(run: Run): Save {
  const kept = isLarge(run) ? checkpointBefore(run, run.position) : undefined;
  return { recording: record(run), checkpoint: kept ?? takeCheckpoint(run) };
}

/** Sets up the run of `game` at the end of `recording`, from `checkpoint` or else from its start. */
function* reopen(game: Game, recording: Recording, checkpoint?: Checkpoint): Job<Run> {
  const run = yield* openRecording(game, recording);
  if (checkpoint) yield* restoreCheckpoint(run, checkpoint);
  keepHistory(run);
  yield* seeking(run, run.log.length);
  if (checkpoint && recording.rulesVersion !== game.rulesVersion) return run;
  if (hashWorld(run.world) === recording.hash) return run;
  throw new InputError(
    'This save was altered or damaged: it does not end on its own hash. It is kept as it is.',
  );
}

/**
 * Sets up the run of `game` in a save, where it left off and rewindable. Throws an InputError.
 * A damaged checkpoint can fail in any way; the recording alone may still lead to the same place.
 */
export function* resumeRun(game: Game, { recording, checkpoint }: Save): Job<Run> {
  try {
    return yield* reopen(game, recording, checkpoint);
  } catch {
    return yield* reopen(game, recording);
  }
}
