// The server behind `voltmaze play`: puts its routes together and listens.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { InputError } from '../kernel/problems.ts';
import { databaseFile, openDatabase } from './leaderboard/database.ts';
import { cachedLevels } from './leaderboard/level-cache.ts';
import { leaderboardRoutes, type Services } from './leaderboard/routes.ts';
import { NoSqliteError } from './leaderboard/sqlite.ts';
import { createVerifier } from './leaderboard/verifier.ts';
import { levelRoutes } from './levels.ts';
import { listen } from './listen.ts';
import { liveRoutes, type LevelSource } from './live-reload.ts';
import { playerRoutes, type PlayerSource } from './player-routes.ts';
import { securityHeaders, siteRoutes } from './site.ts';

export interface ServerOptions {
  host: string;
  /** Without one, the first free port from the default. */
  port?: number;
  /** The folders of the built site, the shipped levels and the leaderboard's file. */
  folders: { site: string; levels: string; data: string };
  /** The levels that the page opens in, and reloads when they are saved. */
  live?: LevelSource;
  /** The module that plays those levels, in a page on this machine. */
  player?: PlayerSource;
  /** Whether a caller's address is the one that a proxy in front reports. */
  trustProxy?: boolean;
  /** Tells the operator of a fault that the server lives with. */
  warn(message: string): void;
}

/** Tells the operator what is wrong with the leaderboard, and what still works. */
function describeFault(file: string, { message, cause }: Error): string {
  if (cause instanceof NoSqliteError) return `${message}. Rankings stay on each player's device.`;
  return `${file}: ${message}. It is left as it is, and the game is still served; --data names another folder.`;
}

/** Tries the database at once, so that a fault is told at the start. The game is served without it. */
async function openLeaderboard({ folders, trustProxy, warn }: ServerOptions): Promise<Services> {
  const file = databaseFile(folders.data);
  const database = openDatabase(file, (fault) => warn(describeFault(file, fault)));
  await database.use('read', () => undefined).catch(() => undefined);
  const verify = createVerifier(folders.levels);
  return { database, verify, shipped: cachedLevels(folders.levels), trustProxy };
}

/** The site comes last, since it answers every other path. */
function createApp({ folders, live, player }: ServerOptions, services: Services): Hono {
  /** What the page is told that this server has. */
  const features = async (): Promise<string[]> => [
    ...((await services.database.opensOrIsLocked()) ? ['leaderboard'] : []),
    ...(live ? ['live'] : []),
  ];
  return new Hono()
    .use(securityHeaders, compress())
    .route('/api', leaderboardRoutes(services))
    .route('/levels', levelRoutes(folders.levels))
    .route('/', live ? liveRoutes([live], player?.path) : new Hono())
    .route('/', player ? playerRoutes(player) : new Hono())
    .route('/', siteRoutes(folders.site, features));
}

/** Returns its address, once it is listening. Throws an InputError. */
export async function startServer(options: ServerOptions): Promise<string> {
  const { site } = options.folders;
  if (!existsSync(path.join(site, 'index.html'))) {
    throw new InputError(`${site} holds no built site; run "npm run build" first`);
  }
  const respond = getRequestListener(createApp(options, await openLeaderboard(options)).fetch);
  const server = createServer((request, response) => void respond(request, response));
  return listen(server, options.host, options.port);
}
