// The server behind `voltmaze play`: puts its routes together and listens.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { InputError } from '../kernel/problems.ts';
import { startLeaderboard, type LeaderboardOptions } from './leaderboard/start.ts';
import { levelRoutes } from './levels.ts';
import { listen } from './listen.ts';
import { liveRoutes, type LevelSource } from './live.ts';
import { securityHeaders, siteRoutes } from './site.ts';

export interface ServerOptions extends LeaderboardOptions {
  host: string;
  /** Without one, the first free port from the default. */
  port?: number;
  /** The folders of the built site, the shipped levels and the leaderboard's file. */
  folders: { site: string; levels: string; data: string };
  /** The levels that the page opens in, and reloads when they are saved. */
  live?: LevelSource;
}

/** The site comes last, since it answers every other path. */
async function createApp(options: ServerOptions): Promise<Hono> {
  const { folders, live } = options;
  const leaderboard = await startLeaderboard(options);
  /** What the page is told that this server has. */
  const features = async (): Promise<string[]> => [
    ...((await leaderboard.isOffered()) ? ['leaderboard'] : []),
    ...(live ? ['live'] : []),
  ];
  return new Hono()
    .use(securityHeaders, compress())
    .route('/api', leaderboard.routes)
    .route('/levels', levelRoutes(folders.levels))
    .route('/', live ? liveRoutes([live]) : new Hono())
    .route('/', siteRoutes(folders.site, features));
}

/** Returns its address, once it is listening. Throws an InputError. */
export async function startServer(options: ServerOptions): Promise<string> {
  const { site } = options.folders;
  if (!existsSync(path.join(site, 'index.html'))) {
    throw new InputError(`${site} holds no built site; run "npm run build" first`);
  }
  const respond = getRequestListener((await createApp(options)).fetch);
  const server = createServer((request, response) => void respond(request, response));
  return listen(server, options.host, options.port);
}
