// Reading the parts of a request to the leaderboard, and refusing with a status and `{error}`.
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { decodeText } from '../../formats/text.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { InputError, messageOf } from '../../kernel/problems.ts';
import { callerAt } from './caller.ts';
import { UnavailableError } from './database.ts';
import { QueueFullError } from './scheduler.ts';

const MAX_BYTES = 2 ** 20;
/** A larger body is read and dropped up to here, since most clients hear no reply until it is sent. */
const MAX_BYTES_DRAINED = 64 * MAX_BYTES;
const MAX_ENTRIES = 1000;
const QUEUE_RETRY_SECONDS = 10;

/** Ends the request; `errorReply` writes the reply. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** Refuses with 400 unless it is JSON, whatever type the request declares. */
export async function readBody(c: Context): Promise<{ text: string; value: unknown }> {
  const text = await readText(c);
  try {
    return { text, value: JSON.parse(text) };
  } catch (error) {
    refuse(400, `the body is not JSON: ${messageOf(error)}`);
  }
}

/** Refuses with 413 if the body is over the limit. */
async function readText(c: Context): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (c.req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
    if (size > MAX_BYTES_DRAINED) break;
  }
  if (size > MAX_BYTES) refuse(413, `the body is over 1 MiB (${formatNumber(MAX_BYTES)} bytes)`);
  return decodeText(Buffer.concat(chunks));
}

/** How many entries are asked for. */
export function readLimit(c: Context): number {
  const limit = c.req.query('limit') ?? '20';
  if (/^\d+$/.test(limit) && Number(limit) > 0) return Math.min(Number(limit), MAX_ENTRIES);
  refuse(400, 'limit must be a whole number above 0');
}

/** Whether only each user's best score is to count. */
export function readBest(c: Context): boolean {
  const best = c.req.query('best') ?? 'false';
  if (best !== 'true' && best !== 'false') refuse(400, 'best must be true or false');
  return best === 'true';
}

/** The Daily that is asked for, if one is. */
export function readDay(c: Context): number | undefined {
  const day = c.req.query('day');
  if (day === undefined) return undefined;
  return /^\d{8}$/.test(day) ? Number(day) : refuse(400, 'day must be a date, as in 20260131');
}

/** Who is calling. Of `X-Forwarded-For`, only the last address is the proxy's word; the caller wrote any others. */
export function readAddress(c: Context, trustProxy = false): string {
  const forwarded = trustProxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
  return callerAt(forwarded || (getConnInfo(c).remote.address ?? ''));
}

/** Empty if the request bears none. */
export function readToken(c: Context): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
}

/** Refuses with 429 unless `wait`, in seconds, is 0. `limit` is in words, for the message. */
export function throttle(c: Context, wait: number, limit: string): void {
  if (wait === 0) return;
  c.header('Retry-After', String(wait));
  refuse(429, `the limit is ${limit} a minute; try again in ${wait} seconds`);
}

/** An unexpected error goes to the log, and the caller learns nothing of it. */
export function errorReply(error: Error, c: Context): Response {
  const body = { error: error.message };
  if (error instanceof HTTPException) return c.json(body, error.status);
  if (error instanceof InputError) return c.json(body, c.req.method === 'POST' ? 422 : 400);
  if (error instanceof UnavailableError) return c.json(body, 503);
  if (error instanceof QueueFullError) {
    return c.json(body, 429, { 'Retry-After': String(QUEUE_RETRY_SECONDS) });
  }
  console.error(`${c.req.method} ${c.req.path} failed: ${error.message}`);
  return c.json({ error: 'the server failed; its log says why' }, 500);
}
