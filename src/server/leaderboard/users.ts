// The `users` table. A token is shown once, and only its hash is kept.
import { createHash, randomBytes } from 'node:crypto';
import { nameKey, tidyName } from '../../formats/user-names.ts';
import { rows, type Connection } from './database.ts';

export interface NewUser {
  id: number;
  name: string;
  token: string;
}

/** With the user's id after it, this stands in `token_hash` for a freed name. No token hashes to it. */
const FREED = 'freed ';

/** A token's 256 random bits need no salt and no slow hash. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Returns nothing if the name is taken. A freed name comes with its scores. */
export function addUser(db: Connection, name: string): NewUser | undefined {
  const token = randomBytes(32).toString('base64url');
  const sql = `INSERT INTO users (name, name_key, token_hash) VALUES (?, ?, ?)
    ON CONFLICT (name_key) DO UPDATE SET name = excluded.name, token_hash = excluded.token_hash
      WHERE token_hash LIKE '${FREED}%' RETURNING id`;
  const [user] = rows<{ id: number }>(db, sql, name, nameKey(name), hashToken(token));
  return user && { id: user.id, name, token };
}

/** Ends a user's token, so that the next to sign up with their name gets it. */
export function freeName(db: Connection, userId: number): void {
  rows(db, `UPDATE users SET token_hash = '${FREED}' || id WHERE id = ?`, userId);
}

/** The id of the token's owner, if it has one. */
export function findUser(db: Connection, token: string): number | undefined {
  const sql = 'SELECT id FROM users WHERE token_hash = ?';
  return rows<{ id: number }>(db, sql, hashToken(token))[0]?.id;
}

/** Matches as sign-up does, but also finds a stored name that sign-up would refuse today. */
export function findUserByName(db: Connection, name: string): number | undefined {
  const sql = 'SELECT id FROM users WHERE name_key = ?';
  return rows<{ id: number }>(db, sql, nameKey(tidyName(name)))[0]?.id;
}
