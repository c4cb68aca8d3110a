import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 60_000,
    // No test may reach a database that the shell happens to name.
    env: { DATABASE_URL: '' },
  },
});
