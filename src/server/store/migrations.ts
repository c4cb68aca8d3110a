import { Migrator, type Kysely, type Migration } from 'kysely';

// A released migration never changes. On SQLite they run outside a transaction, so each step must bear
// being run again after a crash.
const MIGRATIONS: Record<string, Migration> = {
  '0001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey().notNull())
        .execute();
      await schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_in_order', ['room', 'number'])
        .execute();
    },
  },
};

/** Brings the tables up to date, a database's `own` too. It refuses a database that a later version has migrated. */
export async function migrate<Tables>(
  db: Kysely<Tables>,
  own: Record<string, Migration> = {},
): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve({ ...MIGRATIONS, ...own }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error('The migration failed.', { cause: error });
}
