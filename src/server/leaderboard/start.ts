// Putting the leaderboard together for a server.
import type { Hono } from 'hono';
import { databaseFile, openDatabase } from './database.ts';
import { cachedLevels } from './level-cache.ts';
import { leaderboardRoutes } from './routes.ts';
import { createVerifier } from './verifier.ts';

const ADVICE = 'It is left as it is, and the game is still served; --data names another folder.';

export interface LeaderboardOptions {
  /** The folders of the shipped levels and of the database. */
  folders: { levels: string; data: string };
  /** Whether a caller's address is the one that a proxy in front reports. */
  trustProxy?: boolean;
  /** Tells the operator of a fault that the server lives with. */
  warn(message: string): void;
}

export interface Leaderboard {
  routes: Hono;
  /** Whether the page should offer it: its database has opened, or is only locked. */
  isOffered(): Promise<boolean>;
}

/** Resolves once the database has opened or failed to; a failure goes to `warn`. */
export async function startLeaderboard(options: LeaderboardOptions): Promise<Leaderboard> {
  const { folders, trustProxy, warn } = options;
  const file = databaseFile(folders.data);
  const database = openDatabase(file, (fault) => warn(`${file}: ${fault}. ${ADVICE}`));
  await database.use('read', () => undefined).catch(() => undefined);
  const verify = createVerifier(folders.levels);
  const shipped = cachedLevels(folders.levels);
  const routes = leaderboardRoutes({ database, verify, shipped, trustProxy });
  return { routes, isOffered: database.opensOrIsLocked };
}
