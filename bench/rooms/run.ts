import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { sum } from '../../src/games/dice.ts';
import { buildServer, startProcess, UNTHROTTLED, type Running } from '../../tests/support/server-process.ts';
import {
  openPairs,
  pairInRoom,
  pairOnRelay,
  playFlatOut,
  playPaced,
  type Pair,
  type Stretch,
} from './load.ts';

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, long: { type: 'boolean' }, seconds: { type: 'string' } },
});

/** The server and the relay take turns, so that other work on the machine falls on both. */
const MODE = values.long
  ? {
      rooms: 5000,
      turns: 1,
      seconds: 10,
      play: (pairs: Pair[], seconds: number) => playPaced(pairs, seconds, 2000),
    }
  : { rooms: 200, turns: 6, seconds: 12, play: playFlatOut };
const WARM_UP_SECONDS = 2;

const seconds = Number(values.seconds ?? MODE.seconds);
if (!(seconds > 0 && seconds <= 3600)) {
  console.error('--seconds takes a number up to 3600.');
  process.exit(2);
}

/** The peak on Linux, and elsewhere the present size. */
function rssMiB({ process: { pid } }: Running): number {
  const status = `/proc/${pid}/status`;
  const kiB = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Math.round(Number(kiB) / 1024);
}

function summary(running: Running, stretches: readonly Stretch[]) {
  const waits = Float64Array.from(stretches.flatMap(({ waitsMs }) => waitsMs)).sort();
  const percentile = (share: number): number => Number(waits[Math.floor(share * waits.length)].toFixed(1));
  return {
    movesPerSecond: Math.round(waits.length / sum(stretches.map((stretch) => stretch.seconds))),
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    rssMiB: rssMiB(running),
  };
}

async function contender(running: Running, open: (page: string) => Promise<Pair>) {
  const pairs = await openPairs(MODE.rooms, () => open(running.url));
  const stretches: Stretch[] = [];
  await MODE.play(pairs, WARM_UP_SECONDS);
  return {
    play: async () => stretches.push(await MODE.play(pairs, seconds / MODE.turns)),
    async finish() {
      const result = summary(running, stretches);
      for (const player of pairs.flat()) player.close();
      await running.stop();
      return result;
    },
  };
}

const built = await buildServer();
process.on('exit', built.remove);
const startTerning = async () => contender(await built.start('bench', UNTHROTTLED), pairInRoom);
const startRelay = async () => contender(await startProcess(['bench/rooms/relay.js']), pairOnRelay);

async function takeTurns() {
  const both = [await startTerning(), await startRelay()];
  for (let turn = 0; turn < MODE.turns; turn++) for (const { play } of both) await play();
  return Promise.all(both.map(({ finish }) => finish()));
}

/** Two sets of 10,000 sockets would be more files than many systems let a process open. */
async function oneAfterTheOther() {
  const results = [];
  for (const start of [startTerning, startRelay]) {
    const { play, finish } = await start();
    await play();
    results.push(await finish());
  }
  return results;
}

const [terning, relay] = await (values.long ? oneAfterTheOther() : takeTurns());
const loadAverage = Number(loadavg()[0].toFixed(1));

if (values.json) {
  const baseline = { baselineMovesPerSecond: relay.movesPerSecond, baselineP99Ms: relay.p99Ms };
  console.log(JSON.stringify({ ...terning, ...baseline, rooms: MODE.rooms, loadAverage }));
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; load average ${loadAverage}`);
  console.log(`${MODE.rooms} rooms of two, for ${seconds} s`);
  console.table({ terning, relay });
  if (!values.long)
    console.log(`${Math.round((100 * terning.movesPerSecond) / relay.movesPerSecond)}% of the relay`);
}
