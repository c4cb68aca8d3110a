import { afterAll, beforeAll, beforeEach } from 'vitest';
import { findPostgres, NO_POSTGRES } from '../../scripts/postgres.js';
import { startPostgres, type Postgres } from './postgres.ts';

/** One PostgreSQL for the tests of a file or a suite. Where there is none, they are skipped, but not in CI. */
export function usePostgres(): () => Postgres {
  let postgres: Postgres;
  if (findPostgres() || process.env.CI) {
    beforeAll(async () => {
      postgres = await startPostgres();
    }, 120_000);
    afterAll(() => postgres?.remove(), 60_000);
  } else {
    beforeEach(({ skip }) => skip(NO_POSTGRES));
  }
  return () => postgres;
}
