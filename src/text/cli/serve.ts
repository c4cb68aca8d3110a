import type { Wording } from '../language.ts';

interface ServeText {
  readonly about: string;
  readonly port: string;
  readonly host: string;
  readonly listening: (address: string) => string;
  readonly howToStop: string;
  readonly notBuilt: string;
  readonly emptyHost: string;
  readonly portInUse: (port: number) => string;
  readonly portForbidden: (port: number) => string;
  readonly cannotListen: (host: string, code: string) => string;
}

export const serveText: Wording<ServeText> = {
  nb: {
    about: 'Start nettappen',
    port: 'Porten det lyttes på; 0 velger en ledig',
    host: 'Adressen det lyttes på; 0.0.0.0 slipper til andre på nettverket',
    listening: (address) => `Terning kjører på ${address}`,
    howToStop: 'Stopp med Ctrl-C.',
    notBuilt: 'Nettappen er ikke bygd. Kjør «npm run build» først.',
    emptyHost: '«--host» trenger en adresse, for eksempel 127.0.0.1.',
    portInUse: (port) =>
      `Port ${port} er opptatt. Stopp programmet som bruker den, eller velg en annen med --port.`,
    portForbidden: (port) => `Du har ikke lov til å bruke port ${port}. Velg en over 1023 med --port.`,
    cannotListen: (host, code) =>
      `Kan ikke lytte på ${host} (${code}). «--host» må være en av denne maskinens adresser.`,
  },
  en: {
    about: 'Serve the web app',
    port: 'The port to listen on; 0 picks a free one',
    host: 'The address to listen on; 0.0.0.0 lets in others on the network',
    listening: (address) => `Terning is running at ${address}`,
    howToStop: 'Stop it with Ctrl-C.',
    notBuilt: 'The web app has not been built. Run “npm run build” first.',
    emptyHost: '“--host” needs an address, such as 127.0.0.1.',
    portInUse: (port) =>
      `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    portForbidden: (port) => `You are not allowed to use port ${port}. Choose one above 1023 with --port.`,
    cannotListen: (host, code) =>
      `Cannot listen on ${host} (${code}). “--host” must be one of this machine’s addresses.`,
  },
};
