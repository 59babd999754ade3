// The `users` table. A token is shown once, and only its hash is kept.
import { createHash, randomBytes } from 'node:crypto';
import { rows, type Connection } from './database.ts';
import { nameKey } from '../../formats/names.ts';

export interface NewUser {
  id: number;
  name: string;
  token: string;
}

/** The stored form of `token`. Its 256 random bits need no salt and no slow hash. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Adds a user called `name` to `db`. Returns nothing if the name is taken. */
export function addUser(db: Connection, name: string): NewUser | undefined {
  const token = randomBytes(32).toString('base64url');
  const sql = `INSERT INTO users (name, name_key, token_hash) VALUES (?, ?, ?)
    ON CONFLICT (name_key) DO NOTHING RETURNING id`;
  const [user] = rows<{ id: number }>(db, sql, name, nameKey(name), hashToken(token));
  return user && { id: user.id, name, token };
}

/** The id of the user in `db` whose token is `token`, if there is one. */
export function findUser(db: Connection, token: string): number | undefined {
  const sql = 'SELECT id FROM users WHERE token_hash = ?';
  return rows<{ id: number }>(db, sql, hashToken(token))[0]?.id;
}
