// Scores on their way to the server. Each is stored first, and waits for as long as the server is away.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Placement } from '../../formats/leaderboard.ts';
import { recordingSchema, type Recording } from '../../kernel/recording.ts';
import { notify } from '../../platform/notices.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { openStore } from '../../platform/storage/store.ts';
import { showError } from '../errors.ts';
import { NameTaken, postAs } from './accounts.ts';
import { hasLeaderboard, ApiError } from './api.ts';
import { updateScore } from './device.ts';
import { noticeOf } from './status.tsx';

const pendingSchema = z.object({
  name: z.string(),
  recording: recordingSchema,
  /** The name turned out to be another's, so it waits for a new one. */
  taken: z.optional(z.boolean()),
  /** The player's name before this one, which comes back if the server refuses this one. */
  formerName: z.optional(z.string()),
});

export type PendingScore = z.infer<typeof pendingSchema>;

/** What became of a score that was sent. */
export type Outcome =
  | { kind: 'ranked'; entry: Placement & { name: string } }
  | { kind: 'refused' | 'taken'; reason: string }
  | { kind: 'known' | 'matched' | 'waiting' };

const RETRY_MS = 10_000;
const pendingScores = openStore('outbox', pendingSchema);

/** The scores that wait, by id. */
export const waiting = signal<ReadonlyMap<string, PendingScore>>(new Map());
/** What became of each score that was sent during this visit, by id. */
export const outcomes = signal<ReadonlyMap<string, Outcome>>(new Map());

/** The ids of the scores whose outcome the screen will show by itself. */
const watched = new Set<string>();

let lastRound = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Never rejects: a server that is away gives `waiting`. */
async function outcomeOf({ name, recording }: PendingScore): Promise<Outcome> {
  try {
    return { kind: 'ranked', entry: { ...(await postAs(name, recording)), name } };
  } catch (error) {
    if (error instanceof NameTaken) return { kind: 'taken', reason: error.message };
    if (!(error instanceof ApiError)) return { kind: 'waiting' };
    if (error.status === 409) return { kind: error.yours ? 'known' : 'matched' };
    return { kind: 'refused', reason: error.message };
  }
}

/** For a score whose end screen or form is gone. */
function tell(outcome: Outcome): void {
  const { words, tone } = noticeOf(outcome);
  notify(words, tone === 'error' ? 'error' : 'info');
}

/** Call it while a score's outcome has a place on the screen, and its result when that goes. */
export function watchOutcome(id: string): () => void {
  watched.add(id);
  return () => {
    watched.delete(id);
    const outcome = outcomes.peek().get(id);
    if (outcome?.kind === 'taken') tell(outcome);
  };
}

/** A name that the server refuses is not the player's, so it is taken off their settings and the score. */
async function giveUpName(id: string, pending: PendingScore): Promise<void> {
  const former = pending.formerName === pending.name ? '' : (pending.formerName ?? '');
  if (settings.peek().name === pending.name) changeSettings({ name: former });
  await pendingScores.put(id, { ...pending, taken: true });
  await updateScore(id, { name: former });
}

/** Drops the score from the outbox once the server has answered for good. Staying away is news only once. */
async function send(id: string, pending: PendingScore, isFresh: boolean): Promise<void> {
  const outcome = await outcomeOf(pending);
  const { kind } = outcome;
  if (kind === 'taken') await giveUpName(id, pending);
  if (['ranked', 'known', 'matched'].includes(kind))
    await updateScore(id, { name: pending.name, sent: true });
  if (kind !== 'taken' && kind !== 'waiting') await pendingScores.remove(id);
  outcomes.value = new Map(outcomes.peek()).set(id, outcome);
  if (!watched.has(id) && (isFresh || kind !== 'waiting')) tell(outcome);
}

/** Tries each score once. */
async function sendAll(fresh?: string): Promise<void> {
  clearTimeout(retry);
  for (const [id, pending] of await pendingScores.all()) {
    if (!pending.taken) await send(id, pending, id === fresh).catch(showError);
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

/** Makes a name the player's and the score's. With a recording, the score also enters the outbox. */
async function nameScore(id: string, name: string, recording?: Recording): Promise<void> {
  const formerName = settings.peek().name;
  changeSettings({ name });
  await Promise.all([
    recording && pendingScores.put(id, { name, recording, formerName }),
    updateScore(id, { name }).catch(showError),
  ]);
}

/** With no recording the score is only named on the device. Else `outcomes` then has what became of it. */
export async function submit(id: string, name: string, recording?: Recording): Promise<void> {
  outcomes.value = new Map([...outcomes.peek()].filter(([other]) => other !== id));
  await nameScore(id, name, recording);
  if (recording) await sendWaiting(id);
}

/** For the scores that have waited because their name was refused. */
export async function resendAs(name: string): Promise<void> {
  for (const [id, { recording, taken }] of await pendingScores.all()) {
    if (taken) await nameScore(id, name, recording);
  }
  await sendWaiting();
}

/** Sends the scores that wait, now and whenever the network comes back. */
export function startOutbox(): Promise<void> {
  window.addEventListener('online', () => void sendWaiting());
  return sendWaiting();
}
