import { Kysely, type Dialect } from 'kysely';
import { migrate } from './migrations.ts';
import type { Store, StoredEntry } from './store.ts';

interface Tables {
  rooms: { code: string };
  entries: StoredEntry;
}

/** Four values a row stay well within the number that a statement may have. */
const ROWS_PER_STATEMENT = 2000;

/** The store on any database that Kysely speaks to. `isTaken` knows its error for a duplicate key. */
export async function openSqlStore(dialect: Dialect, isTaken: (error: unknown) => boolean): Promise<Store> {
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  async function unlessTaken(write: (transaction: Kysely<Tables>) => Promise<void>): Promise<boolean> {
    try {
      await db.transaction().execute(write);
      return true;
    } catch (error) {
      if (isTaken(error)) return false;
      throw error;
    }
  }

  return {
    create: (first) =>
      unlessTaken(async (transaction) => {
        await transaction.insertInto('rooms').values({ code: first.room }).execute();
        await transaction.insertInto('entries').values(first).execute();
      }),

    append: (entries) =>
      unlessTaken(async (transaction) => {
        for (let start = 0; start < entries.length; start += ROWS_PER_STATEMENT) {
          const rows = entries.slice(start, start + ROWS_PER_STATEMENT);
          await transaction.insertInto('entries').values(rows).execute();
        }
      }),

    async read(room, from, to) {
      const onward = db.selectFrom('entries').where('room', '=', room).where('number', '>=', from);
      const query = to === undefined ? onward : onward.where('number', '<=', to);
      return (await query.select('body').orderBy('number').execute()).map(({ body }) => body);
    },

    async countRooms() {
      const { count } = await db
        .selectFrom('rooms')
        .select(db.fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      return Number(count);
    },

    async idleSince(time) {
      const rooms = await db
        .selectFrom('rooms')
        .select('code')
        .where(
          (room) =>
            room
              .selectFrom('entries')
              .select('at')
              .whereRef('room', '=', 'rooms.code')
              .orderBy('number', 'desc')
              .limit(1),
          '<',
          time,
        )
        .execute();
      return rooms.map(({ code }) => code);
    },

    async delete(room) {
      await db.deleteFrom('rooms').where('code', '=', room).execute();
    },

    close: () => db.destroy(),
  };
}
