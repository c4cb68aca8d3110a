import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { migrate } from './migrations.ts';
import { sqlStore, type Tables } from './sql-store.ts';
import { DATABASE_FILE } from './sqlite-file.ts';
import type { Store } from './store.ts';

/** If another program holds the lock for longer, players are told, and the write is tried again. */
const LOCK_WAIT_MS = 1000;

export function openDatabase(folder: string): Database.Database {
  // The log holds pupils' names.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, DATABASE_FILE), { timeout: LOCK_WAIT_MS });
  try {
    database.pragma('journal_mode = WAL');
    // With anything less, a power cut could take back a commit.
    database.pragma('synchronous = FULL');
    // On macOS, plain fsync leaves the data in the drive's cache.
    database.pragma('fullfsync = ON');
    database.pragma('foreign_keys = ON');
    // An insert of many rows keeps a journal of its own, which has no need to outlive a crash.
    database.pragma('temp_store = MEMORY');
    // A commit touches a page for each room in it, so the default would checkpoint every few commits.
    database.pragma('wal_autocheckpoint = 4000');
    // A deleted room's names should not linger in free pages.
    database.pragma('secure_delete = ON');
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

function isConflict(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_CONSTRAINT_(PRIMARY|FOREIGN)KEY$/.test(error.code);
}

export async function sqliteStore(database: Database.Database): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return sqlStore(db, isConflict);
}
