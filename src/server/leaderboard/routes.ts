// The leaderboard's routes. docs/hosting.md lists their replies.
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import { catalogue } from '../../games/rules.ts';
import { loadGame } from '../../kernel/replay.ts';
import { currentBoard, type ShippedLevels } from './boards.ts';
import type { Database } from './database.ts';
import { readName } from '../../formats/names.ts';
import { rateLimit, type RateLimit } from './rate-limit.ts';
import type { Referee } from './referee.ts';
import { errorReply, readBody, readLimit, readToken, refuse, throttle } from './requests.ts';
import { addScore, ranking, recordingOf } from './scores.ts';
import { addUser, findUser } from './users.ts';

export interface Services {
  database: Database;
  referee: Referee;
  shipped: ShippedLevels;
}

const SCORES_A_MINUTE = 60;
const USERS_A_MINUTE = 600;

/** Answers the request `c` for a new user, within the `limit` for its address. */
async function postUser(c: Context, { database }: Services, limit: RateLimit): Promise<Response> {
  const { value } = await readBody(c);
  throttle(c, limit(getConnInfo(c).remote.address ?? ''), `${USERS_A_MINUTE} new names`);
  const name = readName((value as { name?: unknown } | null)?.name);
  const user = await database.use('write', (db) => addUser(db, name));
  return c.json(user ?? refuse(409, 'that name is taken; choose another'), 201);
}

/** Answers the request `c` to rank a recording, within the `limit` for its user. */
async function postScore(c: Context, services: Services, limit: RateLimit): Promise<Response> {
  const { database, referee } = services;
  const userId = await database.use('read', (db) => findUser(db, readToken(c)));
  if (userId === undefined) {
    c.header('WWW-Authenticate', 'Bearer');
    refuse(401, 'send the token from POST /api/users, as "Authorization: Bearer TOKEN"');
  }
  throttle(c, limit(userId), `${SCORES_A_MINUTE} scores`);
  const verdict = await referee((await readBody(c)).text);
  const entry = await database.use('write', (db) => addScore(db, userId, verdict));
  return c.json(entry ?? refuse(409, 'that run is on the leaderboard already'), 201);
}

/** Answers the request `c` for a ranking. */
async function getRanking(c: Context, { database, shipped }: Services): Promise<Response> {
  const game = await loadGame(catalogue, c.req.query('game') ?? 'maze');
  const board = await currentBoard(game, c.req.query('mode') ?? game.modes[0].id, shipped);
  const limit = readLimit(c);
  return c.json({ entries: await database.use('read', (db) => ranking(db, board, limit)) });
}

/** Answers the request `c` for a score's recording. */
async function getScore(c: Context, { database }: Services): Promise<Response> {
  const id = Number(c.req.param('id'));
  const recording = await database.use('read', (db) => recordingOf(db, id));
  return c.json(recording ?? refuse(404, 'there is no score with that id'));
}

/** The routes under /api, which work with `services`. */
export function leaderboardRoutes(services: Services): Hono {
  const [users, scores] = [rateLimit(USERS_A_MINUTE), rateLimit(SCORES_A_MINUTE)];
  return new Hono()
    .onError(errorReply)
    .post('/users', (c) => postUser(c, services, users))
    .post('/scores', (c) => postScore(c, services, scores))
    .get('/leaderboard', (c) => getRanking(c, services))
    .get('/scores/:id{[0-9]{1,15}}', (c) => getScore(c, services))
    .all('*', () => refuse(404, 'there is no such route or score'));
}
