// The route by which a page asks the module of `play --player` for moves. It is for this machine alone.
import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { GAME_UNKNOWN, PLAYER_ROUTE } from '../formats/served-player.ts';
import type { GameUpdate, MoveAnswer, MoveQuestion } from '../formats/served-player.ts';
import { messageOf } from '../kernel/problems.ts';

/** The module, loaded afresh, in one game. */
export interface PlayerInstance {
  /** Rejects with words that are fit to show. */
  ask(update: GameUpdate): Promise<MoveAnswer>;
  close(): void;
}

export interface PlayerSource {
  path: string;
  start(): PlayerInstance;
}

/** Each page's instance is a process, and a page does not say when it has gone. */
const MOST_PAGES = 3;

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

/** Whether the connection's other end is on this machine. */
function isOwnConnection(c: Context): boolean {
  const { remoteAddress = '', localAddress } = (c.env as HttpBindings).incoming.socket;
  return remoteAddress === localAddress || /^(::ffff:)?127\./.test(remoteAddress);
}

/**
 * Whether the request is from our own page on this machine. A proxy's is not. Nor is that of another
 * site in the same browser, even one that has pointed its name at this machine.
 */
export function isFromThisMachine(c: Context): boolean {
  const { origin, hostname } = new URL(c.req.url);
  const hasNoName = hostname === 'localhost' || isIP(hostname.replaceAll(/[[\]]/g, '')) > 0;
  const isOwnPage = (c.req.header('origin') ?? origin) === origin;
  const isProxied = PROXY_HEADERS.some((name) => c.req.header(name) !== undefined);
  return isOwnConnection(c) && hasNoName && isOwnPage && !isProxied;
}

/** Ends a page's instance, if it has one. */
function drop(pages: Map<string, PlayerInstance>, page: string): void {
  pages.get(page)?.close();
  pages.delete(page);
}

/** Gives the page a new instance. If there are too many, the oldest ends. */
function seat(pages: Map<string, PlayerInstance>, page: string, source: PlayerSource): void {
  drop(pages, page);
  pages.set(page, source.start());
  if (pages.size > MOST_PAGES) drop(pages, pages.keys().next().value!);
}

/** A module's failure is an answer too, with an `error`. */
export function playerRoutes(source: PlayerSource): Hono {
  const pages = new Map<string, PlayerInstance>();
  return new Hono().post(`/${PLAYER_ROUTE}`, async (c) => {
    if (!isFromThisMachine(c))
      return c.json({ error: 'this bot plays only on its own machine' }, 403);
    const { page, ...update } = await c.req.json<MoveQuestion>();
    if ('recording' in update) seat(pages, page, source);
    const instance = pages.get(page);
    if (!instance) return c.json({ error: 'the server does not have this game' }, GAME_UNKNOWN);
    // A page that leaves in the middle of a move may be leaving an endless loop.
    c.req.raw.signal.addEventListener('abort', () => instance.close());
    return c.json(await instance.ask(update).catch((error) => ({ error: messageOf(error) })));
  });
}
