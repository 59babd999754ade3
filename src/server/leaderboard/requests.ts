// Reading the parts of a request to the leaderboard, and refusing with a status and `{error}`.
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { decodeText } from '../../formats/text.ts';
import { grouped } from '../../kernel/limits.ts';
import { InputError, messageOf } from '../../kernel/problems.ts';
import { Unavailable } from './database.ts';

const MOST_BYTES = 2 ** 20;
/** A larger body is read and dropped up to here, since most clients hear no reply until it is sent. */
const MOST_BYTES_DRAINED = 64 * MOST_BYTES;
const MOST_ENTRIES = 1000;

/** Ends the request with `status` and `message`. */
export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** The body of the request `c`, as text and as parsed JSON. */
export async function readBody(c: Context): Promise<{ text: string; value: unknown }> {
  const text = await readText(c);
  try {
    return { text, value: JSON.parse(text) };
  } catch (error) {
    refuse(400, `the body is not JSON: ${messageOf(error)}`);
  }
}

/** The body of the request `c` as text, if it is within the limit. */
async function readText(c: Context): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (c.req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
    if (size > MOST_BYTES_DRAINED) break;
  }
  if (size > MOST_BYTES) refuse(413, `the body is over 1 MiB (${grouped(MOST_BYTES)} bytes)`);
  return decodeText(Buffer.concat(chunks));
}

/** How many entries the request `c` asks for. */
export function readLimit(c: Context): number {
  const limit = c.req.query('limit') ?? '20';
  if (/^\d+$/.test(limit) && Number(limit) > 0) return Math.min(Number(limit), MOST_ENTRIES);
  refuse(400, 'limit must be a whole number above 0');
}

/** The token that the request `c` bears; empty if it has none. */
export function readToken(c: Context): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
}

/** Refuses the request `c` if its caller must `wait` some seconds, having passed `limit`. */
export function throttle(c: Context, wait: number, limit: string): void {
  if (wait === 0) return;
  c.header('Retry-After', String(wait));
  refuse(429, `the limit is ${limit} a minute; try again in ${wait} seconds`);
}

/** The reply to the request `c`, which ended in `error`. */
export function errorReply(error: Error, c: Context): Response {
  const body = { error: error.message };
  if (error instanceof HTTPException) return c.json(body, error.status);
  if (error instanceof InputError) return c.json(body, c.req.method === 'POST' ? 422 : 400);
  if (error instanceof Unavailable) return c.json(body, 503);
  console.error(`${c.req.method} ${c.req.path} failed: ${error.message}`);
  return c.json({ error: 'the server failed; its log says why' }, 500);
}
