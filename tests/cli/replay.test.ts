import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, PIG, scratch, terning } from './harness.ts';

const STANDING = { over: false, winners: [], scores: [11, 0], toAct: [1] };

async function replayAsJson(...files: string[]) {
  const { status, stdout } = await terning(['replay', '--json', ...files]);
  return {
    status,
    lines: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as unknown),
  };
}

test('gives a line for each file, in order, and goes on past a refused one', async () => {
  const good = fileWith(JSON.stringify(PIG));
  const bad = fileWith(JSON.stringify({ ...PIG, events: [...PIG.events, { type: 'hold', seat: 1 }] }));
  const error = { event: 2, code: 'hold-before-throw', message: 'Event 2: Nobody may hold before throwing.' };
  expect(await replayAsJson(bad, good)).toEqual({
    status: 1,
    lines: [
      { file: bad, error },
      { file: good, ...STANDING },
    ],
  });
});

test('reads a file with a byte-order mark and CRLF', async () => {
  const file = fileWith(`\uFEFF${JSON.stringify(PIG, null, 2).replaceAll('\n', '\r\n')}`);
  expect(await replayAsJson(file)).toEqual({ status: 0, lines: [{ file, ...STANDING }] });
});

test('says why a file cannot be read', async () => {
  // Larger than Node can read in one piece, so any attempt would end in another error.
  const huge = fileWith('');
  truncateSync(huge, 2 ** 31 + 1);
  const { lines } = await replayAsJson(
    huge,
    join(scratch(), 'gone.json'),
    scratch(),
    fileWith('{"format": "ter'),
  );
  expect(lines).toMatchObject([
    { error: { event: 0, code: 'too-large' } },
    { error: { code: 'unreadable', message: expect.stringContaining('no such file') } },
    { error: { code: 'unreadable', message: expect.stringContaining('folder') } },
    { error: { code: 'cut-off' } },
  ]);
});

test('shows people the sheet, and a refusal on standard error', async () => {
  const won = { ...PIG, events: [...PIG.events, { type: 'turn', seat: 1, points: 24 }] };
  const empty = fileWith('');
  const { status, stdout, stderr } = await terning(['replay', fileWith(JSON.stringify(won)), empty]);
  expect(stdout).toMatch(/1\. +\+11 11 +\+24 24\nTotal +11 +24\n[^]*Ola wins!/);
  expect([status, stderr]).toEqual([1, `${empty}: The file is empty.\n`]);
});

test('keeps a name from steering the terminal', async () => {
  const players = [{ name: 'Åse' }, { name: '\x1b]0;O\x07la\u009b2J' }];
  const { raw } = await terning(['replay', fileWith(JSON.stringify({ ...PIG, players }))]);
  expect(raw).toContain('�]0;O�la�2J');
  expect(raw).not.toContain('\x07');
});
