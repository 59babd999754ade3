// The page's calls to the leaderboard, where the server that sent the page has one.
import { readRecording, type Recording } from '../../kernel/recording.ts';
import { serverHas } from '../server-features.ts';

/** A line of the server's ranking. */
export interface Entry {
  rank: number;
  name: string;
  score: number;
  id: number;
}

/** The server's no, which asking again will not change. Any other error means that it is away. */
export class Refusal extends Error {
  readonly status: number;

  /** A refusal with the HTTP `status` and the server's `message`. */
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const REFUSALS = [400, 401, 404, 409, 413, 422];
/** A replay may take the server a minute. */
const PATIENCE_MS = { GET: 8000, POST: 90_000 };

/** Whether the page came from a server with a leaderboard. A static host is never asked. */
export function hasServer(): boolean {
  return serverHas('leaderboard');
}

/** The reply of `route`. With a `body` it is a POST, which bears any `token`. */
async function call<Reply>(route: string, body?: object, token?: string): Promise<Reply> {
  const method = body ? 'POST' : 'GET';
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const signal = AbortSignal.timeout(PATIENCE_MS[method]);
  const request = { method, headers, signal, body: JSON.stringify(body) };
  const response = await fetch(`api/${route}`, { ...request, cache: 'no-store' });
  const reply = (await response.json()) as Reply & { error: string };
  if (response.ok) return reply;
  if (REFUSALS.includes(response.status)) throw new Refusal(response.status, reply.error);
  throw new Error(reply.error);
}

/** Makes a user called `name`, and gives its token. */
export async function postUser(name: string): Promise<string> {
  return (await call<{ token: string }>('users', { name })).token;
}

/** Enters `recording` for the user with `token`, and gives its place among users. */
export function postScore(recording: Recording, token: string): Promise<Omit<Entry, 'name'>> {
  return call('scores?best=true', recording, token);
}

/** One ranking on the server. */
export interface Board {
  game: string;
  mode: string;
  /** A Daily's seed; by default today's. */
  day?: number;
}

/** The best entry of each of the first `limit` users. */
export async function getRanking({ game, mode, day }: Board, limit: number): Promise<Entry[]> {
  const query = new URLSearchParams({ game, mode, limit: String(limit), best: 'true' });
  if (day) query.set('day', String(day));
  return (await call<{ entries: Entry[] }>(`leaderboard?${query}`)).entries;
}

/** The recording of the entry `id`. */
export async function getRecording(id: number): Promise<Recording> {
  return readRecording(await call(`scores/${id}`));
}
