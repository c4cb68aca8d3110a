import { UNTHROTTLED, type BuiltServer } from '../support/server-process.ts';
import { startPlaying } from './play.ts';

export interface Plan {
  readonly rooms: number;
  readonly kills: number;
  /** Each server lives for at least this many acknowledged moves, and for up to a fifth more. */
  readonly movesPerLife: number;
}

/** Plays while the server is killed and started again, and then checks its records. */
export async function crashTest(built: BuiltServer, { rooms, kills, movesPerLife }: Plan) {
  let server = await built.start('crash', UNTHROTTLED);
  const page = server.url;
  const play = await startPlaying(rooms, () => ({ page }));
  try {
    let killed = 0;
    for (let life = 0; life < kills; life++) {
      await play.moves(movesPerLife);
      if ((await server.stop('SIGKILL')) === null) killed++;
      server = await built.start('crash', UNTHROTTLED, new URL(page).port);
    }
    await play.finish();
    play.close();

    // A fresh server can only know what is on the disk.
    await server.stop('SIGKILL');
    server = await built.start('crash', UNTHROTTLED);
    return { kills: killed, ...(await play.audit(server.url)) };
  } finally {
    play.close();
    await server.stop();
  }
}
