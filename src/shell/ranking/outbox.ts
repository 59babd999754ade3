// Scores on their way to the server. Each is stored first, and waits for as long as the server is away.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { recordingSchema, type Recording } from '../../kernel/recording.ts';
import { notify } from '../../platform/notices.ts';
import { openStore } from '../../platform/storage/store.ts';
import { NameTaken, postAs } from './accounts.ts';
import { hasServer, Refusal, type Entry } from './api.ts';
import { updateScore } from './device.ts';

const pendingSchema = z.object({
  name: z.string(),
  recording: recordingSchema,
  /** The name turned out to be another's, so it waits for a new one. */
  taken: z.optional(z.boolean()),
});

export type PendingScore = z.infer<typeof pendingSchema>;

/** What became of a score that was sent. */
export type Outcome =
  | { kind: 'ranked'; entry: Entry }
  | { kind: 'refused' | 'taken'; reason: string }
  | { kind: 'known' | 'waiting' };

const RETRY_MS = 10_000;
const pendingScores = openStore('outbox', pendingSchema);

/** The scores that wait, by id. */
export const waiting = signal<ReadonlyMap<string, PendingScore>>(new Map());
/** What became of each score that was sent during this visit, by id. */
export const outcomes = signal<ReadonlyMap<string, Outcome>>(new Map());

let lastRound = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** What the server makes of `pending`. */
async function outcomeOf({ name, recording }: PendingScore): Promise<Outcome> {
  try {
    return { kind: 'ranked', entry: { ...(await postAs(name, recording)), name } };
  } catch (error) {
    if (error instanceof NameTaken) return { kind: 'taken', reason: error.message };
    if (!(error instanceof Refusal)) return { kind: 'waiting' };
    return error.status === 409 ? { kind: 'known' } : { kind: 'refused', reason: error.message };
  }
}

/** Tells the player the `outcome` of a score that had to wait. */
function tell(outcome: Outcome): void {
  if (outcome.kind === 'ranked') {
    notify(`Your waiting score has been sent: number ${outcome.entry.rank} on the leaderboard.`);
  } else if (outcome.kind === 'refused') {
    notify(`The server refused a waiting score: ${outcome.reason}.`, 'error');
  } else if (outcome.kind === 'taken') {
    notify(`${outcome.reason} Choose another name in the ranking to send your score.`, 'error');
  }
}

/** Sends `pending`, stored as `id`, and drops it once the server has answered for good. */
async function deliver(id: string, pending: PendingScore): Promise<Outcome> {
  const outcome = await outcomeOf(pending);
  if (outcome.kind === 'taken') await pendingScores.put(id, { ...pending, taken: true });
  else if (outcome.kind !== 'waiting') await pendingScores.remove(id);
  if (outcome.kind === 'ranked' || outcome.kind === 'known') await updateScore(id, { sent: true });
  outcomes.value = new Map(outcomes.peek()).set(id, outcome);
  return outcome;
}

/** Tries each letter once. The player is watching the one with the id `fresh`, and is told of the rest. */
async function deliverAll(fresh?: string): Promise<void> {
  clearTimeout(retry);
  for (const [id, pending] of await pendingScores.all()) {
    if (pending.taken) continue;
    const outcome = await deliver(id, pending);
    if (id !== fresh) tell(outcome);
  }
  waiting.value = await pendingScores.all();
  const sendable = [...waiting.peek().values()].some(({ taken }) => !taken);
  if (sendable) retry = setTimeout(() => void sendWaiting(), RETRY_MS);
}

/** Sends the scores that wait, now and until none does. `fresh` is the id of one just submitted. */
export function sendWaiting(fresh?: string): Promise<void> {
  if (hasServer()) lastRound = lastRound.then(() => deliverAll(fresh));
  return lastRound;
}

/** Names the device's score `id`, and sends it if there is a `recording`. `outcomes` then has what became of it. */
export async function submit(id: string, name: string, recording?: Recording): Promise<void> {
  await Promise.all([
    recording && pendingScores.put(id, { name, recording }),
    updateScore(id, { name }),
  ]);
  if (recording) await sendWaiting(id);
}

/** Sends under `name` the scores that wait for a new name. */
export async function resendAs(name: string): Promise<void> {
  for (const [id, { recording, taken }] of await pendingScores.all()) {
    if (!taken) continue;
    await pendingScores.put(id, { name, recording });
    await updateScore(id, { name });
  }
  await sendWaiting();
}
