import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

async function serve(port, data) {
  const flags = ['--port', port, '--data', data, '--bot-pace', '20', '--log', 'text'];
  const child = spawn(process.execPath, ['dist/cli/bin.js', 'serve', ...flags], {
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (signal) => (child.kill(signal), once(child, 'exit'));
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (url) return { url: `${url}/`, kill };
  }
  throw new Error('The server ended without printing its address.');
}

/** Starts the built `terning serve` on a free port, with rooms in a folder of its own. */
export async function startServer() {
  const data = await mkdtemp(join(tmpdir(), 'terning-'));
  let running = await serve('0', data);
  return {
    url: running.url,
    crash: () => running.kill('SIGKILL'),
    async restart() {
      running = await serve(new URL(running.url).port, data);
    },
    async stop() {
      await running.kill('SIGTERM');
      await rm(data, { recursive: true });
    },
  };
}
