// The page's calls to the leaderboard, where the server that sent the page has one.
import type { Placement, RankingEntry } from '../../formats/leaderboard.ts';
import { readRecording, type Recording } from '../../kernel/recording.ts';
import { serverHas } from '../server-features.ts';

interface Refusal {
  error: string;
  yours?: boolean;
}

/** The server's no, which asking again will not change. Any other error means that it is away. */
export class ApiError extends Error {
  readonly status: number;
  /** For a run that the server has already: whether this same user sent it. */
  readonly yours?: boolean;

  /** The message is the server's own. */
  constructor(status: number, { error, yours }: Refusal) {
    super(error);
    this.yours = yours;
    this.status = status;
  }
}

const FINAL_STATUSES = [400, 401, 404, 409, 413, 422];
/** A replay may take the server a minute. */
const TIMEOUT_MS = { GET: 8000, POST: 90_000 };

/** Whether the page came from a server with a leaderboard. A static host is never asked. */
export function hasLeaderboard(): boolean {
  return serverHas('leaderboard');
}

/** With a body it is a POST. Throws an ApiError, or any other error if the server is away. */
async function call<Reply>(route: string, body?: object, token?: string): Promise<Reply> {
  const method = body ? 'POST' : 'GET';
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const signal = AbortSignal.timeout(TIMEOUT_MS[method]);
  const request = { method, headers, signal, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, { ...request, cache: 'no-store' });
  const reply = (await response.json()) as Reply & Refusal;
  if (response.ok) return reply;
  if (FINAL_STATUSES.includes(response.status)) throw new ApiError(response.status, reply);
  throw new Error(reply.error);
}

/** Gives the new user's token. */
export async function postUser(name: string): Promise<string> {
  return (await call<{ token: string }>('users', { name })).token;
}

/** The rank is the one that the user now has, where each counts once. */
export function postScore(recording: Recording, token: string): Promise<Placement> {
  return call('scores?best=true', recording, token);
}

/** One ranking on the server. */
export interface RankingId {
  game: string;
  mode: string;
  /** A Daily's seed; by default today's. */
  day?: number;
}

/** Each user is listed once, with their best. */
export async function getRanking(
  { game, mode, day }: RankingId,
  limit: number,
): Promise<RankingEntry[]> {
  const query = new URLSearchParams({ game, mode, limit: String(limit), best: 'true' });
  if (day) query.set('day', String(day));
  return (await call<{ entries: RankingEntry[] }>(`leaderboard?${query}`)).entries;
}

/** Throws an InputError if this release cannot read it. */
export async function getRecording(id: number): Promise<Recording> {
  return readRecording(await call(`scores/${id}`));
}
