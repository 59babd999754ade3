// Scores on their way to the server. Each is stored first, and waits for as long as the server is away.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { RankingEntry } from '../../formats/leaderboard.ts';
import { recordingSchema, type Recording } from '../../kernel/recording.ts';
import { notify } from '../../platform/notices.ts';
import { openStore } from '../../platform/storage/store.ts';
import { NameTaken, postAs } from './accounts.ts';
import { hasLeaderboard, ApiError } from './api.ts';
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
  | { kind: 'ranked'; entry: RankingEntry }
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

/** Never rejects: a server that is away gives `waiting`. */
async function outcomeOf({ name, recording }: PendingScore): Promise<Outcome> {
  try {
    return { kind: 'ranked', entry: { ...(await postAs(name, recording)), name } };
  } catch (error) {
    if (error instanceof NameTaken) return { kind: 'taken', reason: error.message };
    if (!(error instanceof ApiError)) return { kind: 'waiting' };
    return error.status === 409 ? { kind: 'known' } : { kind: 'refused', reason: error.message };
  }
}

/** For a score that had to wait, whose end screen is long gone. */
function tell(outcome: Outcome): void {
  if (outcome.kind === 'ranked') {
    notify(`Your waiting score has been sent: number ${outcome.entry.rank} on the leaderboard.`);
  } else if (outcome.kind === 'refused') {
    notify(`The server refused a waiting score: ${outcome.reason}.`, 'error');
  } else if (outcome.kind === 'taken') {
    notify(`${outcome.reason} Choose another name in the ranking to send your score.`, 'error');
  }
}

/** Drops the score from the outbox once the server has answered for good. */
async function send(id: string, pending: PendingScore): Promise<Outcome> {
  const outcome = await outcomeOf(pending);
  if (outcome.kind === 'taken') await pendingScores.put(id, { ...pending, taken: true });
  else if (outcome.kind !== 'waiting') await pendingScores.remove(id);
  if (outcome.kind === 'ranked' || outcome.kind === 'known') await updateScore(id, { sent: true });
  outcomes.value = new Map(outcomes.peek()).set(id, outcome);
  return outcome;
}

/** Tries each score once. The player is watching the `fresh` one, and gets a notice of the others. */
async function sendAll(fresh?: string): Promise<void> {
  clearTimeout(retry);
  for (const [id, pending] of await pendingScores.all()) {
    if (pending.taken) continue;
    const outcome = await send(id, pending);
    if (id !== fresh) tell(outcome);
  }
  waiting.value = await pendingScores.all();
  const sendable = [...waiting.peek().values()].some(({ taken }) => !taken);
  if (sendable) retry = setTimeout(() => void sendWaiting(), RETRY_MS);
}

/** Sends the scores that wait, now and until none does. `fresh` is the id of one just submitted. */
export function sendWaiting(fresh?: string): Promise<void> {
  if (hasLeaderboard()) lastRound = lastRound.then(() => sendAll(fresh));
  return lastRound;
}

/** With no recording the score is only named on the device. Else `outcomes` then has what became of it. */
export async function submit(id: string, name: string, recording?: Recording): Promise<void> {
  await Promise.all([
    recording && pendingScores.put(id, { name, recording }),
    updateScore(id, { name }),
  ]);
  if (recording) await sendWaiting(id);
}

/** For the scores that have waited because their name was taken. */
export async function resendAs(name: string): Promise<void> {
  for (const [id, { recording, taken }] of await pendingScores.all()) {
    if (!taken) continue;
    await pendingScores.put(id, { name, recording });
    await updateScore(id, { name });
  }
  await sendWaiting();
}

/** Sends the scores that wait, now and whenever the network comes back. */
export function startOutbox(): Promise<void> {
  window.addEventListener('online', () => void sendWaiting());
  return sendWaiting();
}
