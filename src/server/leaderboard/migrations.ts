// The database's schema, as numbered steps. A released step never changes: add one after it.

/** Marks a SQLite file as this program's: "Volt" in ASCII. */
export const APPLICATION_ID = 0x566f6c74;

/** Step n takes a file from `user_version` n − 1 to n. */
export const MIGRATIONS: readonly string[] = [
  // 1: users, their scores, and the rankings that join the two.
  `PRAGMA application_id = ${APPLICATION_ID};
  CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the name without letter case
    token_hash TEXT NOT NULL UNIQUE,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
  ) STRICT;
  CREATE TABLE boards ( -- one for each ranking
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    levels_hash TEXT NOT NULL,
    day INTEGER NOT NULL, -- a daily mode's seed, else 0
    levels TEXT NOT NULL, -- JSON, kept once for all the board's recordings
    UNIQUE (game, mode, rules_version, levels_hash, day)
  ) STRICT;
  CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    board_id INTEGER NOT NULL REFERENCES boards,
    score REAL NOT NULL,
    first_tiebreak REAL NOT NULL,
    second_tiebreak REAL NOT NULL,
    fingerprint TEXT NOT NULL, -- of every state that the run passed through
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    recording TEXT NOT NULL, -- JSON, without its levels
    UNIQUE (board_id, fingerprint)
  ) STRICT;
  CREATE INDEX scores_best_first
    ON scores (board_id, score DESC, first_tiebreak DESC, second_tiebreak DESC);
  CREATE TABLE leaderboard (
    score_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE
  ) STRICT;`,
  // 2: the ids of removed scores, which are not given out again.
  'CREATE TABLE removed_scores (id INTEGER PRIMARY KEY) STRICT;',
];
