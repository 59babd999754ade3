// Has recordings verified on another thread, so that requests never wait behind a replay.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { InputError } from '../../kernel/problems.ts';
import { QueueFullError } from './scheduler.ts';
import type { VerifiedRun } from './verify.ts';

export interface VerifyRequest {
  userId: number;
  /** A recording, as JSON. */
  text: string;
  replyPort: MessagePort;
}

const ERRORS = { input: InputError, queueFull: QueueFullError, internal: Error };

export type VerifyReply =
  | { verified: VerifiedRun }
  | { error: keyof typeof ERRORS; message: string };

/** Takes a recording as JSON. Rejects with an InputError or a QueueFullError. */
export type Verifier = (userId: number, text: string) => Promise<VerifiedRun>;

// The build puts the thread's entry beside this module.
const SCRIPT = path.join(path.dirname(fileURLToPath(import.meta.url)), 'verifier-worker.js');
const STOPPED = 'the thread that replays recordings stopped';

/** Each request has a channel of its own, which closes if the thread dies. */
function send(worker: Worker, userId: number, text: string): Promise<VerifyReply> {
  const { port1: ownPort, port2: replyPort } = new MessageChannel();
  return new Promise<VerifyReply>((resolve) => {
    ownPort.once('message', resolve);
    ownPort.once('close', () => resolve({ error: 'internal', message: STOPPED }));
    worker.postMessage({ userId, text, replyPort } satisfies VerifyRequest, [replyPort]);
  }).finally(() => ownPort.close());
}

/** The thread starts with the first recording, and again after a crash. */
export function createVerifier(levelsFolder: string): Verifier {
  let worker: Worker | undefined;
  return async (userId, text) => {
    worker ??= new Worker(SCRIPT, { workerData: levelsFolder })
      .on('error', console.error)
      .on('exit', () => (worker = undefined));
    const reply = await send(worker, userId, text);
    if ('verified' in reply) return reply.verified;
    const ErrorClass: new (message: string) => Error = ERRORS[reply.error];
    throw new ErrorClass(reply.message);
  };
}
