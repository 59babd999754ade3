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

/** Sets up the run of `game` in `save`, where it left off and rewindable. Throws an InputError. */
export function* resumeRun(game: Game, { recording, checkpoint }: Save): Job<Run> {
  const run = yield* openRecording(game, recording);
  yield* restoreCheckpoint(run, checkpoint);
  keepHistory(run);
  yield* seeking(run, run.log.length);
  if (recording.rulesVersion === game.rulesVersion && hashWorld(run.world) !== recording.hash) {
    throw new InputError('this save was altered or damaged: it does not end on its own hash');
  }
  return run;
}
