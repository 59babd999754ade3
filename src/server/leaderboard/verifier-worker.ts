// The entry of the thread that replays recordings.
import { parentPort, workerData } from 'node:worker_threads';
import { catalogue } from '../../games/rules.ts';
import { InputError, messageOf } from '../../kernel/problems.ts';
import { cachedLevels } from './level-cache.ts';
import { createScheduler, QueueFullError, TIME_LIMITS } from './scheduler.ts';
import type { VerifyReply, VerifyRequest } from './verifier.ts';
import { verifyRecording } from './verify.ts';

const shipped = cachedLevels(workerData as string);
const schedule = createScheduler(TIME_LIMITS);

/** Never rejects: an error's class would not survive the trip between threads, so its kind is named. */
async function answer({ userId, text }: VerifyRequest): Promise<VerifyReply> {
  try {
    return { verified: await schedule(userId, verifyRecording(text, catalogue, shipped)) };
  } catch (error) {
    const message = messageOf(error);
    if (error instanceof QueueFullError) return { error: 'queueFull', message };
    return { error: error instanceof InputError ? 'input' : 'internal', message };
  }
}

parentPort!.on('message', (request: VerifyRequest) => {
  void answer(request).then((reply) => request.replyPort.postMessage(reply));
});
