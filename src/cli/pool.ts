// Running tasks on all cores. A worker is a process, so a task that hangs or crashes harms no other.
import { fork, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onExit } from 'signal-exit';
import { InputError } from '../kernel/problems.ts';
import type { Note, Reply, Request, Result, TaskName } from './worker.ts';

// The build puts the worker's entry beside this module.
const ENTRY = path.join(path.dirname(fileURLToPath(import.meta.url)), 'worker.js');

/** Whatever a task prints goes to standard error, so that it cannot spoil the command's output. */
const PRINT_TO_STDERR: StdioOptions = ['ignore', 2, 2, 'ipc'];

/** A worker for each core, but no more than leaves each a GiB of memory. */
const POOL_SIZE = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

/** How many finished results may wait behind a slow one. */
const MOST_WAITING = 1000;

/** A worker's process ended in the middle of a task. */
export class WorkerEnded extends Error {}

interface Pending {
  onReply(reply: Reply): void;
  reject(error: Error): void;
}

/** Runs the tasks of worker.ts, one at a time. Its process starts, or starts again, when a task needs it. */
export class TaskWorker {
  readonly #stdio: StdioOptions;
  #child?: ChildProcess;
  #pending?: Pending;
  #closed = false;

  constructor(stdio = PRINT_TO_STDERR) {
    this.#stdio = stdio;
  }

  /** The request, the notes and the result travel as JSON. Rejects with an InputError or a WorkerEnded. */
  run<Name extends TaskName>(
    name: Name,
    request: Request<Name>,
    onNote?: (note: Note<Name>) => void,
  ): Promise<Result<Name>> {
    if (this.#closed) return Promise.reject(new WorkerEnded('it was closed'));
    return new Promise((resolve, reject) => {
      this.#pending = { reject, onReply: replyHandler(resolve, reject, onNote) };
      (this.#child ??= this.#start()).send({ name, request });
    });
  }

  /** Ends the process at once. A task that is running rejects with the reason. */
  stop(reason = 'it was stopped'): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    this.#pending?.reject(new WorkerEnded(reason));
  }

  /** Lets an idle process end as a program does, with its `exit` listeners, and waits for that. */
  async finish(): Promise<void> {
    const child = this.#child;
    if (!child?.connected) return;
    child.disconnect();
    await once(child, 'exit');
  }

  /** Stops it for good, so that the command can end. */
  close(): void {
    this.#closed = true;
    this.stop();
  }

  /** The process ends with the command, however that ends. */
  #start(): ChildProcess {
    const child = fork(ENTRY, { stdio: this.#stdio });
    const forget = onExit(() => void child.kill('SIGKILL'));
    /** A process that has been replaced has nothing more to say. */
    const isCurrent = (): boolean => child === this.#child;
    child.on('message', (reply: Reply) => isCurrent() && this.#pending?.onReply(reply));
    child.on('error', (error) => isCurrent() && this.stop(error.message));
    return child.on('close', (code, signal) => {
      forget();
      if (isCurrent()) this.stop(`its process ended with ${signal ?? `exit status ${code}`}`);
    });
  }
}

/** Passes a task's notes on, and settles its promise with its last reply. */
function replyHandler<Name extends TaskName>(
  resolve: (result: Result<Name>) => void,
  reject: (error: Error) => void,
  onNote?: (note: Note<Name>) => void,
): Pending['onReply'] {
  return (reply) => {
    if (reply.kind === 'note') onNote?.(reply.note as Note<Name>);
    if (reply.kind === 'result') resolve(reply.result as Result<Name>);
    if (reply.kind === 'error') reject(new InputError(reply.problems));
  };
}

/**
 * Calls `work` for each item, with a worker that is free, and yields the results in the items' order.
 * Leaving the loop early, or a rejection, stops all the workers.
 */
export async function* onAllCores<Item, Outcome extends object>(
  items: readonly Item[],
  work: (worker: TaskWorker, item: Item, index: number) => Promise<Outcome>,
): AsyncGenerator<Outcome> {
  const workers = Array.from({ length: POOL_SIZE }, () => new TaskWorker());
  const free = [...workers];
  /** Lends a worker for one item. */
  const lend = (index: number): Promise<Outcome> => {
    const worker = free.pop()!;
    return work(worker, items[index], index).finally(() => free.push(worker));
  };
  const options = { concurrency: POOL_SIZE, highWaterMark: MOST_WAITING };
  yield* stoppingAfter(Readable.from(items.keys()).map(lend, options), workers);
}

/** Yields all that the stream holds. However that ends, the workers end for good. */
async function* stoppingAfter<Value>(
  stream: Readable,
  workers: TaskWorker[],
): AsyncGenerator<Value> {
  try {
    yield* stream;
  } finally {
    for (const worker of workers) worker.close();
  }
}
