import { runAsCommand } from './command.ts';
import { crashTest } from './crash.ts';

await runAsCommand((built) => crashTest(built, { rooms: 30, kills: 10, movesPerLife: 1000 }));
