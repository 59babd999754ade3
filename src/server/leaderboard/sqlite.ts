// Transactions on the SQLite file, which is made or migrated as needed, and never harmed if it is bad.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type Libsql from 'libsql';
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts';

export type Connection = Libsql.Database;

/** A write takes its lock at once, so that it cannot be kept waiting half way. */
const BEGIN = { read: 'BEGIN', write: 'BEGIN EXCLUSIVE' };
export type Access = keyof typeof BEGIN;

/** Named in the error when another process migrates the file first. */
export const MIGRATED_MEANWHILE = 'migrated_meanwhile';

/** The optional package libsql is not installed, or has no build for this computer. */
export class NoSqliteError extends Error {}

/** Runs any statement, and returns the rows that it gives. */
export function rows<Row>(db: Connection, sql: string, ...values: (string | number)[]): Row[] {
  return db.prepare(sql).all(values) as Row[];
}

/** The first column of the first row. */
function valueOf(db: Connection, sql: string): unknown {
  return Object.values(rows<object>(db, sql)[0])[0];
}

/** Opens a connection that enforces foreign keys. Throws a NoSqliteError. */
export async function openSqlite(file: string): Promise<Connection> {
  const { default: Sqlite } = await import('libsql').catch(() => {
    const system = `${process.platform} on ${process.arch}`;
    throw new NoSqliteError(`the package libsql is not installed, or has no build for ${system}`);
  });
  const db = new Sqlite(file);
  db.exec('PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON');
  return db;
}

/** Does `work` between BEGIN and COMMIT, and rolls back if it throws. */
function transact<Result>(db: Connection, access: Access, work: () => Result): Result {
  try {
    db.exec(BEGIN[access]);
    const result = work();
    db.exec('COMMIT');
    return result;
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

/** The SQL that brings a file from `version` to the newest. It fails if the file has another version. */
function migrationFrom(version: number): string {
  return `CREATE TEMP TABLE guard (same CONSTRAINT ${MIGRATED_MEANWHILE} CHECK (same));
    INSERT INTO guard SELECT user_version = ${version} FROM pragma_user_version;
    ${MIGRATIONS.slice(version).join('\n')}
    PRAGMA user_version = ${MIGRATIONS.length};`;
}

/** Opens a file that is at `version` (0 for a new one), and migrates it. It prepares no statement. */
export async function connect(file: string, version = 0): Promise<Connection> {
  const db = await openSqlite(file);
  try {
    db.exec('PRAGMA synchronous = EXTRA');
    transact(db, 'write', () => db.exec(migrationFrom(version)));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Does `work` as one transaction. The file is open only while it runs, by attaching it to a connection in memory. Closing a
 * connection of its own would not do: libsql holds the file until every prepared statement has been
 * garbage collected. Each commit is on the disk before it returns.
 */
export function withFile<Result>(
  db: Connection,
  file: string,
  access: Access,
  work: () => Result,
): Result {
  mkdirSync(path.dirname(file), { recursive: true });
  rows(db, 'ATTACH ? AS file', path.resolve(file));
  try {
    db.exec('PRAGMA file.synchronous = EXTRA');
    return transact(db, access, work);
  } finally {
    db.exec('DETACH file');
  }
}

/** Throws if the attached file is damaged. It reads the whole file. */
export function assertSound(db: Connection): void {
  if (valueOf(db, 'PRAGMA file.quick_check(1)') !== 'ok') throw new Error('it is damaged');
}

/** How many migrations the attached file has had. Throws unless this release may use it. */
export function versionOf(db: Connection): number {
  const version = valueOf(db, 'PRAGMA file.user_version') as number;
  const blank = version === 0 && valueOf(db, 'SELECT count(*) FROM file.sqlite_schema') === 0;
  if (!blank && valueOf(db, 'PRAGMA file.application_id') !== APPLICATION_ID) {
    throw new Error('it belongs to another program');
  }
  if (version > MIGRATIONS.length) throw new Error('it is from a newer release of Voltmaze');
  return version;
}
