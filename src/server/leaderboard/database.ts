// Using the leaderboard's file without holding up the server, and saying why it cannot be used.
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../../kernel/problems.ts';
import { MIGRATIONS } from './migrations.ts';
import {
  assertSound,
  connect,
  MIGRATED_MEANWHILE,
  NoSqliteError,
  openSqlite,
  versionOf,
  withFile,
  type Access,
  type Connection,
} from './sqlite.ts';

export { connect, rows, type Connection } from './sqlite.ts';

type Work<Result> = (db: Connection) => Result;
type Attempt<Result> = { result: Result } | { migrateFrom: number };
type Transaction = <Result>(access: Access, work: Work<Result>) => Promise<Result>;

/** A database whose file is opened anew for each use, so that it may be moved or replaced at any time. */
export interface Database {
  /** Does `work` as one transaction, and returns its result. Throws an UnavailableError. */
  use: Transaction;
  /** Tries to open it, without waiting. False if that fails for a reason that will not pass. */
  opensOrIsLocked(): Promise<boolean>;
}

const LOCK_TRIES = 20;
const LOCK_PAUSE_MS = 50;

/** The database cannot be used. The message says why, and names no path. */
export class UnavailableError extends Error {}

/** Where the leaderboard is kept, inside the folder that `--data` names. */
export function databaseFile(dataFolder: string): string {
  return path.join(dataFolder, 'leaderboard.db');
}

/** Whether another program holds a lock, or has just had one to migrate the file. */
function isLockError(error: unknown): boolean {
  const message = messageOf(error);
  return message.includes('database is locked') || message.includes(MIGRATED_MEANWHILE);
}

/** Does `work` in the attached file, unless that must be migrated. A file is checked before it is migrated. */
function workIfCurrent<Result>(
  db: Connection,
  trusted: boolean,
  work: Work<Result>,
): Attempt<Result> {
  const version = versionOf(db);
  const current = version === MIGRATIONS.length;
  if (!trusted || !current) assertSound(db);
  return current ? { result: work(db) } : { migrateFrom: version };
}

/** Makes transactions on a file. The whole file is checked for damage at first, and after each fault. */
function transactionsOn(file: string): Transaction {
  let memory: Promise<Connection> | undefined;
  let sound = false;
  return async function transaction(access, work) {
    const db = await (memory ??= openSqlite(':memory:'));
    const trusted = sound;
    sound = false; // until this one has succeeded
    const attempt = withFile(db, file, access, () => workIfCurrent(db, trusted, work));
    sound = true;
    if ('result' in attempt) return attempt.result;
    (await connect(file, attempt.migrateFrom)).close();
    return transaction(access, work);
  };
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
function errorHandler(report?: (fault: UnavailableError) => void): (error: unknown) => never {
  let last = '';
  return (cause) => {
    const state = cause instanceof NoSqliteError ? ' is off' : "'s database cannot be used";
    const fault = new UnavailableError(`the leaderboard${state}: ${causeOf(cause)}`, { cause });
    if (fault.message !== last) report?.(fault);
    last = fault.message;
    throw fault;
  };
}

/** Touches the file only when it is first used. `report` hears of each new fault. */
export function openDatabase(file: string, report?: (fault: UnavailableError) => void): Database {
  const fail = errorHandler(report);
  const transaction = transactionsOn(file);
  return {
    use: (access, work) => retryWhileLocked(() => transaction(access, work)).catch(fail),
    opensOrIsLocked: () => transaction('read', () => true).catch(isLockError),
  };
}
