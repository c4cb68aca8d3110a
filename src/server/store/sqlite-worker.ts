import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import type { SqliteWorkerData } from './sqlite-thread.ts';
import { openDatabase, sqliteStore } from './sqlite.ts';

const { folder, port } = workerData as SqliteWorkerData;

try {
  expose(await sqliteStore(openDatabase(folder)), port);
  parentPort?.postMessage('ready');
} catch (error) {
  // Only a plain error keeps its message on the way to the other thread.
  throw new Error((error as Error).message, { cause: error });
}
