import { WebSocket } from 'ws';
import type { Plan } from '../crash/crash.ts';
import { startPlaying, type Route } from '../crash/play.ts';
import type { Postgres } from '../support/postgres.ts';
import { UNTHROTTLED, type BuiltServer } from '../support/server-process.ts';

/** As behind a load balancer, each new connection goes to the next node. */
function roaming(ports: readonly string[], first: number): Route['WebSocket'] {
  let calls = first;
  return class extends WebSocket {
    constructor(url: string) {
      super(Object.assign(new URL(url), { port: ports[calls++ % ports.length] }));
    }
  };
}

/** Plays across two nodes, which are killed in turn. Halfway, the database crashes too. */
export async function clusterTest(
  built: BuiltServer,
  postgres: Postgres,
  { rooms, kills, movesPerLife }: Plan,
) {
  const flags = [...UNTHROTTLED, '--database-url', await postgres.newDatabase()];
  const start = (port?: string) => built.start('unused', flags, port);
  // Together, so that both find a database to migrate.
  const nodes = await Promise.all([start(), start()]);
  const ports = nodes.map(({ url }) => new URL(url).port);

  // If all roamed, the first kill would gather them on one node for good.
  const play = await startPlaying(rooms, (room, seat) => ({
    page: nodes[seat].url,
    ...(room % 3 === 0 && { WebSocket: roaming(ports, seat) }),
  }));
  try {
    let killed = 0;
    for (let life = 0; life < kills; life++) {
      await play.moves(movesPerLife);
      const victim = life % 2;
      if ((await nodes[victim].stop('SIGKILL')) === null) killed++;
      nodes[victim] = await start(ports[victim]);
      await play.everybody(({ connection }) => connection === 'open');
      if (life !== Math.floor(kills / 2)) continue;

      await play.moves(movesPerLife);
      await postgres.halt();
      await play.everybody(({ storageFailing }) => storageFailing);
      await postgres.start();
    }
    await play.finish();
    play.close();

    // A fresh node can only know what is in the database.
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    nodes[0] = await start();
    return { kills: killed, ...(await play.audit(nodes[0].url)) };
  } finally {
    play.close();
    await Promise.all(nodes.map((node) => node.stop()));
  }
}
