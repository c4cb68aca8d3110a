import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Range } from '../../games/rules.ts';
import { MAX_EVENTS } from '../../match/record.ts';
import { addressesOf } from '../../server/addresses.ts';
import { LIMITS, type Limits } from '../../server/limits.ts';
import type { Store } from '../../server/store/store.ts';
import type { Trouble } from '../../server/trouble.ts';
import { serveText } from '../../text/cli/serve.ts';
import { printable } from '../../text/typed.ts';
import type { Context } from '../context.ts';
import { drawQrCode } from '../draw/qr-code.ts';
import { Failure, REFUSED_INPUT, systemCode, WRONG_CALL } from '../failure.ts';
import { numberFlag } from '../flags.ts';
import { print } from '../host.ts';

interface Flags extends Limits {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly origin?: readonly string[];
}

const ANY_COUNT: Range = { min: 1, max: 1_000_000_000 };
const SECONDS: Range = { min: 1, max: 86_400 };

const RANGES: Partial<Record<keyof Limits, Range>> = {
  // A hello must fit.
  maxMessageBytes: { ...ANY_COUNT, min: 1024 },
  // No game may outgrow what a record can hold.
  maxRoomChanges: { min: 1, max: MAX_EVENTS },
  heartbeatSeconds: SECONDS,
  hostGraceSeconds: SECONDS,
  idleSeconds: SECONDS,
  keepDays: { min: 1, max: 36_500 },
  botPace: { min: 0, max: 60_000 },
};

function originOf(typed: string, { language }: Context): string {
  if (/^https?:/i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new Failure(WRONG_CALL, serveText[language].badOrigin);
}

async function openStore(folder: string, { language }: Context): Promise<Store> {
  try {
    const { openSqliteThread } = await import('../../server/store/sqlite-thread.ts');
    return await openSqliteThread(folder);
  } catch (error) {
    const text = serveText[language];
    const cause = error instanceof Error ? error.message : String(error);
    const isUnbuilt = /bindings file|NODE_MODULE_VERSION/.test(cause);
    throw new Failure(REFUSED_INPUT, isUnbuilt ? text.sqliteNotBuilt : text.cannotStore(folder, cause));
  }
}

function announce(listening: AddressInfo, folder: string, { language, stdout }: Context): void {
  const text = serveText[language];
  const { local, network } = addressesOf(listening);
  const forOthers =
    network.length > 0 ? [...network.map(text.onNetwork), '', ...drawQrCode(network[0], stdout), ''] : [];
  print(stdout, ...local.map(text.listening), ...forOthers, text.storedIn(printable(folder)), text.howToStop);
}

async function serve({ port, host, data, origin = [], ...limits }: Flags, context: Context): Promise<void> {
  const text = serveText[context.language];
  // To Node an empty host means every interface, which an unset shell variable must not bring about.
  if (host.trim() === '') throw new Failure(WRONG_CALL, text.emptyHost);
  if (data.trim() === '') throw new Failure(WRONG_CALL, text.emptyData);
  const origins = origin.map((typed) => originOf(typed, context));
  const { webRoot } = context;
  if (!existsSync(join(webRoot, 'index.html'))) throw new Failure(REFUSED_INPUT, text.notBuilt);

  // The log may lie on the very disk that is full.
  context.stderr.on('error', () => undefined);
  const report = (trouble: Trouble): void => {
    const sentence = trouble.type === 'storage-back' ? text.storageBack : text[trouble.type](trouble.cause);
    print(context.stderr, printable(`${new Date().toISOString()} ${sentence}`));
  };

  const folder = resolve(data);
  // Loaded here, so that the other commands start without Fastify and SQLite.
  const [store, { createServer }] = await Promise.all([
    openStore(folder, context),
    import('../../server/server.ts'),
  ]);
  const server = await createServer({ webRoot, store, limits, origins, report });
  try {
    await server.listen({ port, host: host.trim() });
  } catch (error) {
    await server.close();
    const code = systemCode(error);
    if (code === 'EADDRINUSE') throw new Failure(REFUSED_INPUT, text.portInUse(port));
    if (code === 'EACCES') throw new Failure(REFUSED_INPUT, text.portForbidden(port));
    throw new Failure(REFUSED_INPUT, text.cannotListen(host, code));
  }
  const stopped = context.stopRequested();
  announce(server.server.address() as AddressInfo, folder, context);
  await stopped;
  await server.close();
}

export function addServe(program: Command, context: Context): void {
  const { language } = context;
  const text = serveText[language];
  const command = program
    .command('serve')
    .description(text.about)
    .addOption(numberFlag('--port', text.port, { min: 0, max: 65_535 }, language).default(3000))
    .option('--host <address>', text.host, '127.0.0.1')
    .addOption(new Option('--data <folder>', text.data).default(context.roomsFolder))
    .option('--origin <url...>', text.origin)
    .action((flags: Flags) => serve(flags, context));
  for (const name of Object.keys(LIMITS) as (keyof Limits)[]) {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    command.addOption(
      numberFlag(flag, text.limits[name], RANGES[name] ?? ANY_COUNT, language).default(LIMITS[name]),
    );
  }
}
