import { runAsCommand } from '../crash/command.ts';
import { startPostgres } from '../support/postgres.ts';
import { clusterTest } from './cluster.ts';

await runAsCommand(async (built) =>
  clusterTest(built, await startPostgres(), { rooms: 21, kills: 5, movesPerLife: 400 }),
);
