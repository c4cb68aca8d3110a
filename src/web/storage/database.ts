import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { GameRecord } from '../../match/record.ts';

/** A game in the browser's database. See docs/architecture.md. */
export interface StoredGame {
  readonly id: string;
  /** Counts the writes, so that a tab can tell when it is behind. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  readonly record: GameRecord;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { updatedAt: number } };
}

let connection: Promise<IDBPDatabase<Schema>> | null = null;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>('terning', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('games', { keyPath: 'id' }).createIndex('updatedAt', 'updatedAt');
    },
    // A later version in another tab cannot migrate while this connection is open.
    blocking() {
      opened.close();
      connection = null;
    },
  });
  return opened;
}

/** Runs `work` on the database. After a failure the next call connects anew, since browsers drop connections. */
export async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const used = (connection ??= connect());
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) connection = null;
    used.then(
      (database) => database.close(),
      () => null,
    );
    throw error;
  }
}
