// The checkpoints of a run, kept within a budget of memory.
import { entityCount } from './entities.ts';
import { LIMITS } from './limits.ts';
import type { Run } from './run.ts';
import { snapshotBytes, takeSnapshot, type Snapshot } from './snapshot.ts';
import type { Stage } from './world.ts';

/** A run as it stood after `position` actions. */
export interface Checkpoint {
  position: number;
  ticks: number;
  stage: Stage;
  off: string[];
  snapshot: Snapshot;
}

export interface History {
  /** Oldest first. The first and the newest are always kept. */
  checkpoints: Checkpoint[];
  /** The others are kept at multiples of this, which doubles whenever the budget is passed. */
  stride: number;
  bytes: number;
  readonly budget: number;
}

/** The actions between one checkpoint and the next. */
export const CHECKPOINT_EVERY = 64;

/** Above this many entities, copying the world is too slow to do on every turn. */
const MANY_ENTITIES = 20_000;

/** Call it between two ticks. */
export function takeCheckpoint({ position, ticks, world, off }: Run): Checkpoint {
  return { position, ticks, stage: world.stage, off: [...off], snapshot: takeSnapshot(world) };
}

/** Whether the world is too large to copy on every turn. */
export function isLarge(run: Run): boolean {
  return entityCount(run.world) > MANY_ENTITIES;
}

/** Makes the run rewindable, with a first checkpoint where it stands. The budget is in bytes. */
export function keepHistory(run: Run, budget: number = LIMITS.historyBytes): void {
  run.history = { checkpoints: [], stride: CHECKPOINT_EVERY, bytes: 0, budget };
  add(run.history, takeCheckpoint(run));
}

/** Drops the checkpoints that fail the test, and counts the bytes of the rest. */
function retain(history: History, test: (checkpoint: Checkpoint, index: number) => boolean): void {
  history.checkpoints = history.checkpoints.filter(test);
  history.bytes = history.checkpoints.reduce((sum, kept) => sum + snapshotBytes(kept.snapshot), 0);
}

/** Drops every second checkpoint until the budget holds. The first goes last, and the newest never. */
function thin(history: History): void {
  while (history.bytes > history.budget && history.checkpoints.length > 2) {
    const newest = history.checkpoints.length - 1;
    history.stride *= 2;
    retain(
      history,
      ({ position }, i) => i === 0 || i === newest || position % history.stride === 0,
    );
  }
  if (history.bytes > history.budget)
    retain(history, (_, i) => i === history.checkpoints.length - 1);
}

/** Adds the newest checkpoint. The one before it goes, unless it is on the stride. */
function add(history: History, checkpoint: Checkpoint): void {
  const { checkpoints } = history;
  if (
    checkpoints.length > 1 &&
    checkpoints[checkpoints.length - 1].position % history.stride !== 0
  ) {
    history.bytes -= snapshotBytes(checkpoints.pop()!.snapshot);
  }
  checkpoints.push(checkpoint);
  history.bytes += snapshotBytes(checkpoint.snapshot);
  thin(history);
}

/** One is due every `CHECKPOINT_EVERY` actions, unless it is there already. */
export function checkpointIfDue(run: Run): void {
  const { history, position } = run;
  if (!history || position % CHECKPOINT_EVERY !== 0) return;
  const before = history.checkpoints.findLastIndex((kept) => kept.position <= position);
  if (history.checkpoints[before]?.position === position) return;
  if (before === history.checkpoints.length - 1) add(history, takeCheckpoint(run));
  else if (position % history.stride === 0) insert(history, before + 1, takeCheckpoint(run));
}

/** Adds an earlier checkpoint: a resumed run fills in its past as it is visited. */
function insert(history: History, index: number, checkpoint: Checkpoint): void {
  history.checkpoints.splice(index, 0, checkpoint);
  history.bytes += snapshotBytes(checkpoint.snapshot);
  thin(history);
}

/** The newest checkpoint at or before a position in the log, if any. */
export function checkpointBefore(run: Run, position: number): Checkpoint | undefined {
  return run.history?.checkpoints.findLast((kept) => kept.position <= position);
}

/** Forgets what was undone, before the run takes another way. */
export function dropFuture(run: Run): void {
  if (run.log.length === run.position) return;
  run.log.length = run.position;
  if (run.history) retain(run.history, ({ position }) => position <= run.position);
}
