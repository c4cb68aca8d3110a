import { parseArgs } from 'node:util';
import { buildServer } from '../support/server-process.ts';
import { crashTest } from './crash.ts';

const DEADLINE_SECONDS = 48;

const { values } = parseArgs({ options: { json: { type: 'boolean' } } });

setTimeout(() => {
  console.error(`The games did not go on: the test was not done after ${DEADLINE_SECONDS} s.`);
  process.exit(1);
}, 1000 * DEADLINE_SECONDS).unref();

const built = await buildServer();
process.on('exit', built.remove);
const result = await crashTest(built, { rooms: 30, kills: 10, movesPerLife: 1000 });

if (values.json) console.log(JSON.stringify(result));
else console.table([result]);
process.exitCode = result.lost + result.doubled === 0 ? 0 : 1;
