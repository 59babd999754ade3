// The one mechanism for time: restore a checkpoint, then replay the log. Undo, scrubbing and saves use it.
import { beginLogged, finishTick, stepSystem } from './actions.ts';
import { checkpointBefore, type Checkpoint } from './history.ts';
import { asPart, complete, type Job } from './job.ts';
import { restoringSnapshot } from './restore.ts';
import { enterStage, type Run } from './run.ts';

/** In place, unless the checkpoint is of another level: that needs a new world. */
export function* restoreCheckpoint(run: Run, checkpoint: Checkpoint): Job {
  const { position, ticks, off, stage, snapshot } = checkpoint;
  if (JSON.stringify(stage) !== JSON.stringify(run.world.stage)) {
    yield* enterStage(run, stage);
  }
  yield* restoringSnapshot(run.world, snapshot);
  yield 1;
  run.game.reindex?.(run.world);
  Object.assign(run, { position, ticks, off, cursor: undefined, round: 0 });
}

/** For a moment with no checkpoint before it: builds the first level afresh. The log stays. */
function* restart(run: Run): Job {
  yield* enterStage(run, { number: run.plan.start });
  Object.assign(run, { position: 0, ticks: 0, off: [], cursor: undefined, round: 0 });
}

/** Yields after each action. */
function* replaying(run: Run, position: number): Job {
  for (const from = run.position; run.position < position;) {
    beginLogged(run);
    finishTick(run);
    yield (run.position - from) / (position - from);
  }
}

/** Back or forward, to a position in the log. One beyond either end is taken as that end. */
export function* seeking(run: Run, target: number): Job {
  const position = Math.max(0, Math.min(target, run.log.length));
  const checkpoint = checkpointBefore(run, position);
  run.queuedOff = undefined;
  const mustRewind = position < run.position || run.cursor !== undefined;
  if (checkpoint && (mustRewind || checkpoint.position > run.position)) {
    yield* asPart(restoreCheckpoint(run, checkpoint), 0, 2);
  } else if (mustRewind) yield* asPart(restart(run), 0, 2);
  yield* asPart(replaying(run, position), 1, 2);
}

/** Does at once what is left of the run's `pendingSeek`, for a caller who needs the world whole now. */
export function finishSeek(run: Run): void {
  if (run.pendingSeek) complete(run.pendingSeek);
  run.pendingSeek = undefined;
}

/** Does all of `seeking` at once. */
export function seek(run: Run, position: number): void {
  finishSeek(run);
  complete(seeking(run, position));
}

/** Leaves the next move's tick open, with so many systems run. If no move is next, it only seeks. */
export function seekWithinTick(run: Run, position: number, systems: number): void {
  seek(run, position);
  if (typeof run.log[run.position] !== 'string') return;
  beginLogged(run);
  while (run.cursor! < systems) stepSystem(run);
}

/** Whether `run` has stopped where a player can act: at a turn of theirs, or at a level's end. */
function awaitsPlayer({ game, world }: Run): boolean {
  return world.status !== 'playing' || game.pace(world) === 0;
}

/** Takes back the player's last move, and the ticks that followed it. The run must have made one. */
export function* undoing(run: Run): Job {
  run.assists.add('undo');
  do yield* seeking(run, run.position - 1);
  while (run.position > 0 && !awaitsPlayer(run));
}

/** Makes again the move that was taken back. The run must have one ahead. */
export function* redoing(run: Run): Job {
  do yield* seeking(run, run.position + 1);
  while (run.position < run.log.length && !awaitsPlayer(run));
}

/** Does `undoing` at once. False if there is no move to take back. */
export function undo(run: Run): boolean {
  if (run.position === 0) return false;
  complete(undoing(run));
  return true;
}

/** Does `redoing` at once. False if there is no move to make again. */
export function redo(run: Run): boolean {
  if (run.position === run.log.length) return false;
  complete(redoing(run));
  return true;
}
