// Putting the leaderboard together for a server.
import path from 'node:path';
import type { Hono } from 'hono';
import { openDatabase } from './database.ts';
import { recentLevels } from './recent-levels.ts';
import { createReferee } from './referee.ts';
import { leaderboardRoutes } from './routes.ts';

const ADVICE = 'It is left as it is, and the game is still served; --data names another folder.';

export interface LeaderboardOptions {
  /** The folders of the shipped levels and of the database. */
  folders: { levels: string; data: string };
  /** Tells the operator of a fault that the server lives with. */
  warn(message: string): void;
}

export interface Leaderboard {
  routes: Hono;
  /** Whether its database has opened, now or before. */
  isUp(): boolean;
}

/** The leaderboard for `options`, once its database has opened or failed to. */
export async function startLeaderboard(options: LeaderboardOptions): Promise<Leaderboard> {
  const { folders, warn } = options;
  const file = path.join(folders.data, 'leaderboard.db');
  const database = openDatabase(file, (fault) => warn(`${file}: ${fault}. ${ADVICE}`));
  await database.use('read', () => undefined).catch(() => undefined); // `warn` hears of a fault
  const referee = createReferee(folders.levels);
  const routes = leaderboardRoutes({ database, referee, shipped: recentLevels(folders.levels) });
  return { routes, isUp: database.hasOpened };
}
