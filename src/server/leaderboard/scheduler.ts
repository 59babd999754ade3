// Sharing one thread's time evenly between users, however many replays each of them sends.
import { setImmediate as nextEventLoopTurn } from 'node:timers/promises';
import { InputError } from '../../kernel/problems.ts';

/** Work that yields wherever it may be paused. */
export type Task<Result> = AsyncIterator<unknown, Result>;

/** Runs a task in slices on a user's behalf. Rejects with an InputError or a QueueFullError. */
export type Scheduler = <Result>(userId: number, task: Task<Result>) => Promise<Result>;

/** All times are a task's own running time, not counting its waits for others. */
export interface TimeLimits {
  /** A task is stopped after this long. */
  maxMs: number;
  /** A task counts as long after this much. A user's short tasks go before their long ones. */
  longMs: number;
  /** While a user has this many long tasks, their further ones are refused. */
  maxLongTasks: number;
}

export const TIME_LIMITS: TimeLimits = { maxMs: 60_000, longMs: 100, maxLongTasks: 8 };
const SLICE_MS = 2;

/** The user has too much waiting already. The same request may succeed later. */
export class QueueFullError extends Error {}

interface QueuedTask {
  task: Task<unknown>;
  spentMs: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface UserQueue {
  /** Oldest first, and never empty. */
  tasks: QueuedTask[];
  /** The user with the least runs next. */
  chargedMs: number;
}

/** Adds the time to `spentMs`, and returns the last step, which holds the result if it is done. */
async function runSlice(queued: QueuedTask): Promise<IteratorResult<unknown>> {
  const began = performance.now();
  try {
    let step = await queued.task.next();
    while (!step.done && performance.now() - began < SLICE_MS) step = await queued.task.next();
    return step;
  } finally {
    queued.spentMs += performance.now() - began;
  }
}

/** Throws if a task may not have another slice. */
function checkLimits({ spentMs }: QueuedTask, queue: UserQueue, limits: TimeLimits): void {
  if (spentMs >= limits.maxMs) {
    const seconds = limits.maxMs / 1000;
    throw new InputError(`this run takes more than the ${seconds} seconds that a replay may have`);
  }
  const longTasks = queue.tasks.filter((other) => other.spentMs >= limits.longMs).length;
  if (spentMs === 0 && longTasks >= limits.maxLongTasks) {
    throw new QueueFullError(`${longTasks} of your long runs are still waiting to be checked`);
  }
}

/** Gives one slice to the user's oldest short task, or else to their oldest long one. */
async function serveUser(queue: UserQueue, limits: TimeLimits): Promise<void> {
  const queued = queue.tasks.find(({ spentMs }) => spentMs < limits.longMs) ?? queue.tasks[0];
  try {
    checkLimits(queued, queue, limits);
    const step = await runSlice(queued);
    if (!step.done) return;
    queued.resolve(step.value);
  } catch (error) {
    queued.reject(error);
  }
  queue.tasks.splice(queue.tasks.indexOf(queued), 1);
}

/** Serves slices until nobody waits. Between two slices the thread takes in new messages. */
async function serveAll(queues: Map<number, UserQueue>, limits: TimeLimits): Promise<void> {
  while (queues.size > 0) {
    await nextEventLoopTurn();
    const [userId, queue] = [...queues].sort(([, a], [, b]) => a.chargedMs - b.chargedMs)[0];
    const began = performance.now();
    await serveUser(queue, limits);
    queue.chargedMs += performance.now() - began;
    if (queue.tasks.length === 0) queues.delete(userId);
  }
}

/** A user who arrives is charged `longMs` less than the busiest, so a short task runs at once. */
function emptyQueue(queues: Map<number, UserQueue>, { longMs }: TimeLimits): UserQueue {
  const charges = [...queues.values()].map(({ chargedMs }) => chargedMs);
  return { tasks: [], chargedMs: charges.length > 0 ? Math.max(...charges) - longMs : 0 };
}

/** Nothing runs, and no timer is left, while no task waits. */
export function createScheduler(limits: TimeLimits): Scheduler {
  const queues = new Map<number, UserQueue>();
  return (userId, task) =>
    new Promise((resolve, reject) => {
      const wasIdle = queues.size === 0;
      const queue = queues.get(userId) ?? emptyQueue(queues, limits);
      queue.tasks.push({ task, spentMs: 0, resolve, reject });
      queues.set(userId, queue);
      if (wasIdle) void serveAll(queues, limits);
    });
}
