// The leaderboard's routes. docs/hosting.md lists their replies.
import { Hono, type Context } from 'hono';
import { readName } from '../../formats/user-names.ts';
import { catalogue } from '../../games/rules.ts';
import { loadGame } from '../../kernel/replay.ts';
import { boardOnDay, currentBoard, type ShippedLevels } from './boards.ts';
import type { Database } from './database.ts';
import { ranking, rankingOfUsers } from './ranking.ts';
import { rateLimit, type RateLimit } from './rate-limit.ts';
import {
  errorReply,
  readAddress,
  readBest,
  readBody,
  readDay,
  readLimit,
  readToken,
  refuse,
  throttle,
} from './requests.ts';
import { addScore, amongUsers, recordingOf, senderOf } from './scores.ts';
import { addUser, findUser } from './users.ts';
import type { Verifier } from './verifier.ts';

export interface Services {
  database: Database;
  verify: Verifier;
  shipped: ShippedLevels;
  trustProxy?: boolean;
}

const SCORES_A_MINUTE = 60;
const USERS_A_MINUTE = 600;
const ALREADY_YOURS = 'that run is on the leaderboard already';
const ALREADY_ANOTHERS = 'another user has already sent the very same run, so it is not ranked';

/** Signs a user up. The limit is counted by address. */
async function postUser(c: Context, services: Services, limit: RateLimit): Promise<Response> {
  const { database, trustProxy } = services;
  const { value } = await readBody(c);
  throttle(c, await limit(readAddress(c, trustProxy)), `${USERS_A_MINUTE} new names`);
  const name = readName((value as { name?: unknown } | null)?.name);
  const user = await database.use('write', (db) => addUser(db, name));
  return c.json(user ?? refuse(409, 'that name is taken; choose another'), 201);
}

/** The id of the user whose token the request bears. Refuses with 401 if there is none. */
async function authenticate(c: Context, database: Database): Promise<number> {
  const userId = await database.use('read', (db) => findUser(db, readToken(c)));
  if (userId !== undefined) return userId;
  c.header('WWW-Authenticate', 'Bearer');
  refuse(401, 'send the token from POST /api/users, as "Authorization: Bearer TOKEN"');
}

/** Verifies a recording and stores its score. The limit is counted by user. */
async function postScore(c: Context, services: Services, limit: RateLimit): Promise<Response> {
  const { database, verify } = services;
  const userId = await authenticate(c, database);
  throttle(c, await limit(userId), `${SCORES_A_MINUTE} scores`);
  const best = readBest(c);
  const run = await verify(userId, (await readBody(c)).text);
  const placement = await database.use('write', (db) => {
    const added = addScore(db, userId, run);
    return added && best ? amongUsers(db, added) : added;
  });
  if (placement) return c.json(placement, 201);
  const yours = (await database.use('read', (db) => senderOf(db, run))) === userId;
  return c.json({ error: yours ? ALREADY_YOURS : ALREADY_ANOTHERS, yours }, 409);
}

/** Lists the top of one board. */
async function getRanking(c: Context, { database, shipped }: Services): Promise<Response> {
  const game = await loadGame(catalogue, c.req.query('game') ?? 'maze');
  const current = await currentBoard(game, c.req.query('mode') ?? game.modes[0].id, shipped);
  const day = current.day && readDay(c);
  const limit = readLimit(c);
  const list = readBest(c) ? rankingOfUsers : ranking;
  const entries = await database.use('read', (db) =>
    list(db, day ? boardOnDay(db, current, day) : current, limit),
  );
  return c.json({ entries });
}

/** Gives a score's recording, to be watched. */
async function getScore(c: Context, { database }: Services): Promise<Response> {
  const id = Number(c.req.param('id'));
  const recording = await database.use('read', (db) => recordingOf(db, id));
  return c.json(recording ?? refuse(404, 'there is no score with that id'));
}

/** To be mounted under /api. */
export function leaderboardRoutes(services: Services): Hono {
  const userLimit = rateLimit(USERS_A_MINUTE);
  const scoreLimit = rateLimit(SCORES_A_MINUTE);
  return new Hono()
    .onError(errorReply)
    .post('/users', (c) => postUser(c, services, userLimit))
    .post('/scores', (c) => postScore(c, services, scoreLimit))
    .get('/leaderboard', (c) => getRanking(c, services))
    .get('/scores/:id{[0-9]{1,15}}', (c) => getScore(c, services))
    .all('*', () => refuse(404, 'there is no such route or score'));
}
