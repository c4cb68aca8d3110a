import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { serveText } from '../../text/cli/serve.ts';
import type { Context } from '../context.ts';
import { Failure, REFUSED_INPUT, systemCode, WRONG_CALL } from '../failure.ts';
import { numberFlag } from '../flags.ts';
import { print } from '../host.ts';

interface Flags {
  readonly port: number;
  readonly host: string;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Addresses that a browser can open, which 0.0.0.0 is not. */
function addresses({ address, family, port }: AddressInfo): string[] {
  const hosts = EVERY_INTERFACE.includes(address)
    ? Object.values(networkInterfaces())
        .flatMap((found = []) => found)
        .filter((found) => found.family === 'IPv4')
        .map((found) => found.address)
    : [family === 'IPv6' ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`);
}

async function serve({ port, host }: Flags, context: Context): Promise<void> {
  const text = serveText[context.language];
  // To Node an empty host means every interface, which an unset shell variable must not bring about.
  if (host.trim() === '') throw new Failure(WRONG_CALL, text.emptyHost);
  if (!existsSync(join(context.webRoot, 'index.html'))) throw new Failure(REFUSED_INPUT, text.notBuilt);

  // Loaded here, so that the other commands start without Fastify.
  const { createServer } = await import('../../server/server.ts');
  const server = await createServer(context.webRoot);
  try {
    await server.listen({ port, host: host.trim() });
  } catch (error) {
    const code = systemCode(error);
    if (code === 'EADDRINUSE') throw new Failure(REFUSED_INPUT, text.portInUse(port));
    if (code === 'EACCES') throw new Failure(REFUSED_INPUT, text.portForbidden(port));
    throw new Failure(REFUSED_INPUT, text.cannotListen(host, code));
  }
  const stopped = context.stopRequested();
  print(
    context.stdout,
    ...addresses(server.server.address() as AddressInfo).map(text.listening),
    text.howToStop,
  );
  await stopped;
  await server.close();
}

export function addServe(program: Command, context: Context): void {
  const text = serveText[context.language];
  program
    .command('serve')
    .description(text.about)
    .addOption(numberFlag('--port', text.port, { min: 0, max: 65_535 }, context.language).default(3000))
    .option('--host <address>', text.host, '127.0.0.1')
    .action((flags: Flags) => serve(flags, context));
}
