import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts the built `terning serve` on a free port. */
export async function startServer() {
  const child = spawn(process.execPath, ['dist/cli/bin.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = () => (child.kill(), once(child, 'exit'));
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (url) return { url: `${url}/`, stop };
  }
  throw new Error('The server ended without printing its address.');
}
