import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PigState } from '../../src/games/pig-family.ts';
import type { GameEvent } from '../../src/match/event.ts';
import { createRoom } from '../../src/rooms/http.ts';
import { newToken } from '../../src/rooms/token.ts';
import { Device } from '../support/device.ts';
import { UNTHROTTLED, type BuiltServer } from '../support/server-process.ts';

export interface Plan {
  readonly rooms: number;
  readonly kills: number;
  /** Each server lives for at least this many acknowledged moves, and for up to a fifth more. */
  readonly movesPerLife: number;
}

/** An event as its player was shown it when the move was acknowledged. */
export interface Receipt {
  readonly index: number;
  readonly event: GameEvent;
}

interface Table {
  readonly code: string;
  readonly players: readonly Device[];
  readonly receipts: Receipt[];
}

const patience = { firstRetryMs: 250, longestRetryMs: 250 };

/** Play this greedy makes a game outlast the test. */
const TARGET = 1000;
const HOLD_AT = 60;

/** Receipts and events must pair off. A receipt left over was lost, and an event left over was doubled. */
export function audit(receipts: readonly Receipt[], stored: readonly GameEvent[]) {
  const kept = receipts.filter(({ index, event }) => isDeepStrictEqual(stored[index], event));
  const paired = new Set(kept.map(({ index }) => index)).size;
  return { lost: receipts.length - paired, doubled: stored.length - paired };
}

async function seatTwo(page: string): Promise<Table> {
  const token = newToken();
  const code = await createRoom(page, {
    token,
    game: 'pig',
    options: { first: 0, target: TARGET },
    name: 'Åse',
  });
  if (typeof code !== 'string') throw new Error(JSON.stringify(code));
  const [host, guest] = [new Device({ page, code, token, patience }), new Device({ page, code, patience })];
  const refusal = (await guest.send({ type: 'join', name: 'Ola' })) ?? (await host.send({ type: 'start' }));
  if (refusal) throw new Error(JSON.stringify(refusal));
  return { code, players: [host, guest], receipts: [] };
}

/** Plays Pig flat out in many rooms while the server is killed and started again, and then checks its records. */
export async function crashTest(built: BuiltServer, { rooms, kills, movesPerLife }: Plan) {
  let server = await built.start('crash', UNTHROTTLED);
  const page = server.url;
  const tables = await Promise.all(Array.from({ length: rooms }, () => seatTwo(page)));
  const underWay = new Set<Promise<void>>();
  let acknowledged = 0;
  let isStopping = false;
  let onMove = (): void => undefined;
  const movesUntil = (condition: () => boolean) =>
    new Promise<void>((resolve) => (onMove = () => void (condition() && resolve())));

  async function play(player: Device, seat: number, receipts: Receipt[]): Promise<void> {
    for (;;) {
      const { match } = await player.until(
        ({ match }) => (match?.position.state as PigState | undefined)?.seat === seat,
      );
      if (isStopping || !match) return;
      const holds = (match.position.state as PigState).turnTotal >= HOLD_AT;
      const moving = player
        .move(holds ? { type: 'hold', seat } : { type: 'throw', count: 1 })
        .then((refusal) => {
          if (refusal) return;
          const index = match.log.length;
          receipts.push({ index, event: player.snapshot.match!.record.events[index] });
          acknowledged++;
          onMove();
        });
      underWay.add(moving);
      await moving;
      underWay.delete(moving);
    }
  }

  try {
    for (const { players, receipts } of tables)
      players.forEach((player, seat) => void play(player, seat, receipts));

    let killed = 0;
    for (let life = 0; life < kills; life++) {
      const goal = acknowledged + movesPerLife + randomInt(Math.ceil(movesPerLife / 5));
      await movesUntil(() => acknowledged >= goal);
      if ((await server.stop('SIGKILL')) === null) killed++;
      server = await built.start('crash', UNTHROTTLED, new URL(page).port);
    }

    // Every game must go on. One move may be an old one acknowledged again, so two are asked for.
    const before = tables.map(({ receipts }) => receipts.length);
    await movesUntil(() => tables.every(({ receipts }, table) => receipts.length >= before[table] + 2));
    isStopping = true;
    await Promise.all(underWay);
    for (const { players } of tables) for (const player of players) player.close();

    // A fresh server can only know what is on the disk.
    await server.stop('SIGKILL');
    server = await built.start('crash', UNTHROTTLED);
    const result = { kills: killed, acknowledged, lost: 0, doubled: 0 };
    for (const { code, receipts } of tables) {
      const watcher = new Device({ page: server.url, code });
      const { match } = await watcher.until(({ connection }) => connection !== 'connecting');
      watcher.close();
      const { lost, doubled } = audit(receipts, match?.record.events ?? []);
      result.lost += lost;
      result.doubled += doubled;
    }
    return result;
  } finally {
    for (const { players } of tables) for (const player of players) player.close();
    await server.stop();
  }
}
