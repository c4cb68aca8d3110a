import { sql } from 'kysely';
import { sqlStore, unlessConflict, type Tables } from '../sql-store.ts';
import type { Store } from '../store.ts';
import { insertEntries, readingTogether } from './batches.ts';
import { connect, isConflict, PATIENCE_MS } from './connections.ts';
import { payloadsOf } from './hints.ts';
import { PostgresPeers, type Timing } from './peers.ts';
import { prepareDatabase } from './schema.ts';

const TIMING: Timing = { patienceMs: PATIENCE_MS, beatMs: 1000, silentMs: 5000 };

/** The store for any number of nodes. What differs from SQLite is there to save round trips, or for the others. */
export async function postgresStore(url: string, timing = TIMING): Promise<Store> {
  await prepareDatabase(url);
  const db = connect<Tables>(url, timing.patienceMs);
  const store = sqlStore(db, isConflict);
  const peers = new PostgresPeers(url, timing);
  await peers.start();

  return {
    ...store,
    peers,
    read: readingTogether(db),

    append(entries) {
      const rooms = [...new Set(entries.map(({ room }) => room))];
      const hints = payloadsOf({ node: peers.node, about: 'entries', rooms });
      return unlessConflict(insertEntries(db, entries, hints), isConflict);
    },

    async deleteIfIdle(room, time) {
      const { rows } = await sql`select from attendance where room = ${room}`.execute(db);
      return rows.length === 0 && store.deleteIfIdle(room, time);
    },

    async close() {
      await Promise.all([peers.close(), store.close()]);
    },
  };
}
