// Opening the SQLite file, and using it without ever holding up the server or harming a bad file.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type Libsql from 'libsql';
import { messageOf } from '../../kernel/problems.ts';
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts';

export type Connection = Libsql.Database;

/** A database that opens when it is first used, and tries again after a failure. */
export interface Database {
  /** Does `work` as one transaction, and returns its result. Throws an UnavailableError. */
  use<Result>(access: Access, work: (db: Connection) => Result): Promise<Result>;
  /** Tries to open it, without waiting. False if that fails for a reason that will not pass. */
  opensOrIsLocked(): Promise<boolean>;
}

/** A write takes its lock at once, so that it cannot be kept waiting half way. */
const BEGIN = { read: 'BEGIN; PRAGMA schema_version', write: 'BEGIN EXCLUSIVE' };
type Access = keyof typeof BEGIN;

const LOCK_TRIES = 20;
const LOCK_PAUSE_MS = 50;

/** The database cannot be used. The message says why, and names no path. */
export class UnavailableError extends Error {}

/** Where the leaderboard is kept, inside the folder that `--data` names. */
export function databaseFile(dataFolder: string): string {
  return path.join(dataFolder, 'leaderboard.db');
}

/** Runs any statement, and returns the rows that it gives. */
export function rows<Row>(db: Connection, sql: string, ...values: (string | number)[]): Row[] {
  return db.prepare(sql).all(values) as Row[];
}

/** The first column of the first row. */
function valueOf(db: Connection, sql: string): unknown {
  return Object.values(rows<object>(db, sql)[0])[0];
}

/** Rolls back if `work` throws. */
function transact<Result>(
  db: Connection,
  access: Access,
  work: (db: Connection) => Result,
): Result {
  try {
    db.exec(BEGIN[access]);
    const result = work(db);
    db.exec('COMMIT');
    return result;
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

/** Throws, having written nothing, unless the file is sound and is this program's. */
function migrate(db: Connection): void {
  if (valueOf(db, 'PRAGMA quick_check(1)') !== 'ok') throw new Error('it is damaged');
  const version = valueOf(db, 'PRAGMA user_version') as number;
  const blank = version === 0 && valueOf(db, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (!blank && valueOf(db, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw new Error('it belongs to another program');
  }
  if (version > MIGRATIONS.length) throw new Error('it is from a newer release of Voltmaze');
  for (let step = version; step < MIGRATIONS.length; step++) {
    db.exec(`${MIGRATIONS[step]} PRAGMA user_version = ${step + 1};`);
  }
}

/** Makes or migrates the file if need be. Each commit is on the disk before it returns. */
export async function connect(file: string): Promise<Connection> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(path.dirname(file), { recursive: true });
  const db = new Sqlite(file);
  try {
    db.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON');
    transact(db, 'write', migrate);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Whether another program holds a lock. */
function isLockError(error: unknown): boolean {
  return /database is locked/.test(messageOf(error));
}

/** In words that name no path, since callers of the routes see them. */
function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (isLockError(error)) return 'it is locked by another program';
  if (/not a database|malformed/.test(message)) return 'it is damaged';
  const code = (error as NodeJS.ErrnoException).code ?? '';
  return /[/\\]/.test(message) ? `it cannot be opened ${code && `(${code})`}`.trim() : message;
}

/** Gives up after about a second. SQLite's own wait would block the thread. */
async function retryWhileLocked<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLockError(error) || tries === LOCK_TRIES) throw error;
      await delay(LOCK_PAUSE_MS);
    }
  }
}

/** Rethrows any error as an UnavailableError, and reports it unless it repeats the last. */
function errorHandler(report?: (fault: string) => void): (error: unknown) => never {
  let last = '';
  return (error) => {
    const fault = `the leaderboard's database cannot be used: ${causeOf(error)}`;
    if (fault !== last) report?.(fault);
    last = fault;
    throw new UnavailableError(fault);
  };
}

/** Touches the file only when it is first used. `report` hears of each new fault. */
export function openDatabase(file: string, report?: (fault: string) => void): Database {
  const fail = errorHandler(report);
  let db: Connection | undefined;
  let opening: Promise<Connection> | undefined;
  /** The one connection, which callers that come while it opens share. */
  const connection = async (): Promise<Connection> =>
    (db ??= await (opening ??= connect(file).finally(() => (opening = undefined))));
  return {
    use: (access, work) =>
      retryWhileLocked(async () => transact(await connection(), access, work)).catch(fail),
    opensOrIsLocked: () => connection().then(() => true, isLockError),
  };
}
