// The entry of the thread that replays recordings, several at a time and in turns.
import { parentPort, workerData } from 'node:worker_threads';
import { catalogue } from '../../games/rules.ts';
import { InputError, messageOf } from '../../kernel/problems.ts';
import { BUDGET, judge } from './judge.ts';
import { recentLevels } from './recent-levels.ts';
import type { Case, Ruling } from './referee.ts';

const court = { catalogue, shipped: recentLevels(workerData as string), budget: BUDGET };

/** The ruling on the recording in `text`. */
async function rule(text: string): Promise<Ruling> {
  try {
    return { verdict: await judge(JSON.parse(text), court) };
  } catch (error) {
    return error instanceof InputError ? { refusal: error.message } : { fault: messageOf(error) };
  }
}

parentPort!.on('message', ({ text, reply }: Case) => {
  void rule(text).then((ruling) => reply.postMessage(ruling));
});
