// Having recordings judged on another thread, so that requests never wait behind a replay.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { InputError } from '../../kernel/problems.ts';
import type { Verdict } from './judge.ts';

/** A recording as JSON text, and where to send the ruling. */
export interface Case {
  text: string;
  reply: MessagePort;
}

export type Ruling = { verdict: Verdict } | { refusal: string } | { fault: string };

/** Gives the verdict on a recording as JSON text. Throws an InputError if it is refused. */
export type Referee = (text: string) => Promise<Verdict>;

// The build puts the thread's entry beside this module.
const SCRIPT = path.join(path.dirname(fileURLToPath(import.meta.url)), 'referee-worker.js');

/** The ruling of `worker` on `text`. */
function ask(worker: Worker, text: string): Promise<Ruling> {
  const { port1, port2: reply } = new MessageChannel();
  return new Promise<Ruling>((resolve) => {
    port1.once('message', resolve);
    port1.once('close', () => resolve({ fault: 'the thread that replays recordings stopped' }));
    worker.postMessage({ text, reply } satisfies Case, [reply]);
  }).finally(() => port1.close());
}

/** A referee for the levels in `folder`. Its thread starts when needed. */
export function createReferee(folder: string): Referee {
  let worker: Worker | undefined;
  return async (text) => {
    worker ??= new Worker(SCRIPT, { workerData: folder })
      .on('error', console.error)
      .on('exit', () => (worker = undefined));
    const ruling = await ask(worker, text);
    if ('verdict' in ruling) return ruling.verdict;
    throw 'refusal' in ruling ? new InputError(ruling.refusal) : new Error(ruling.fault);
  };
}
