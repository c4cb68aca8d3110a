import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, start, terning } from './harness.ts';

async function serve() {
  const webRoot = scratch();
  mkdirSync(join(webRoot, 'assets'));
  writeFileSync(join(webRoot, 'index.html'), '<h1>Terning</h1>');
  writeFileSync(join(webRoot, 'sw.js'), '');
  writeFileSync(join(webRoot, 'assets', 'app-1a2b.js'), 'kast();'.repeat(1000));
  const server = start(['serve', '--port', '0'], { webRoot });
  await expect.poll(() => server.stdout.text, { timeout: 30_000 }).toMatch('http://127.0.0.1:');
  const address = new URL(/http:\S+/.exec(server.stdout.text)?.[0] ?? '');
  return { ...server, webRoot, port: address.port, get: (path: string) => fetch(new URL(path, address)) };
}

test('serves the app with security headers that work over plain HTTP', async () => {
  const page = await (await serve()).get('/');
  expect(await page.text()).toBe('<h1>Terning</h1>');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(page.headers.get('content-security-policy')).not.toMatch(/upgrade-insecure-requests|https:/);
  expect(page.headers.get('x-content-type-options')).toBe('nosniff');
  expect(page.headers.has('strict-transport-security')).toBe(false);
});

test('lets only files with a hash in their name be kept, and compresses them', async () => {
  const { get } = await serve();
  const paths = ['/', '/sw.js', '/assets/app-1a2b.js', '/healthz', '/assets/gone.js'];
  const answers = await Promise.all(paths.map(get));
  expect(answers.map(({ status, headers }) => [status, headers.get('cache-control')])).toEqual([
    [200, 'no-cache'],
    [200, 'no-cache'],
    [200, 'public, max-age=31536000, immutable'],
    [200, 'no-store'],
    [404, null],
  ]);
  expect(answers[2].headers.get('content-encoding')).toMatch(/gzip|br/);
  expect(await answers[2].text()).toBe('kast();'.repeat(1000));
});

test('names a port that is in use, and frees it on stopping', async () => {
  const { port, webRoot, get, stop, done } = await serve();
  expect(await terning(['serve', '--port', port], { webRoot })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
  stop();
  expect((await done).status).toBe(0);
  await expect(get('/healthz')).rejects.toThrow();
});

test('says so when the web app has not been built', async () => {
  expect(await terning(['serve'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm run build'),
  });
});
