import { join, sep } from 'node:path';
import compress from '@fastify/compress';
import helmet, { type FastifyHelmetOptions } from '@fastify/helmet';
import serveFiles from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';

/** A teacher hosts a class over plain HTTP, so whatever presumes HTTPS is left to a proxy that has it. */
const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      // Helmet would allow these from any HTTPS host.
      fontSrc: ["'self'", 'data:'],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** The server, not yet listening. `webRoot` is the absolute path of the built web app. */
export async function createServer(webRoot: string): Promise<FastifyInstance> {
  // A sleeping phone must not hold up a shutdown.
  const server = Fastify({ forceCloseConnections: true });
  const assets = join(webRoot, 'assets', sep);

  await server.register(helmet, SECURITY_HEADERS);
  await server.register(compress, { globalDecompression: false });
  await server.register(serveFiles, {
    root: webRoot,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(reply, path) {
      // Assets have a hash in their names. The page and the service worker must be checked for updates.
      reply.header(
        'cache-control',
        path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  server.get('/healthz', (_, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  return server;
}
