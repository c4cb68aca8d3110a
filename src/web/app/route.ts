import { signal } from '@preact/signals';
import type { GameId } from '../../games/list.ts';

export const address = {
  home: '#/',
  history: '#/history',
  setup: (game: GameId): string => `#/new/${game}`,
  rules: (game: GameId): string => `#/rules/${game}`,
  rooms: '#/rooms',
  host: (game: GameId): string => `#/rooms/${game}`,
  room: (code: string): string => `#/room/${code}`,
  print: (what: 'rules' | 'blank' | 'game', id: string): string => `#/print/${what}/${id}`,
  lab: (place?: string): string => (place ? `#/lab/${place}` : '#/lab'),
  review: (id: string): string => `#/review/${id}`,
  game: (id: string): string => `#/game/${id}`,
};

/** The part of the address after `#/`. */
export const route = signal(location.hash.slice(2));

/** How many of the app's pages lie behind this one. It is kept with each entry, and so outlasts a reload. */
function storedDepth(): number | null {
  return typeof history.state === 'number' ? history.state : null;
}

let depth = storedDepth() ?? 0;
let isReplacing = false;
let hasMoved = false;
history.replaceState(depth, '');

addEventListener('hashchange', () => {
  depth = storedDepth() ?? depth + Number(!isReplacing);
  history.replaceState(depth, '');
  isReplacing = false;
  hasMoved = true;
  route.value = location.hash.slice(2);
});

/** False on the page that the app was loaded on. */
export function hasNavigated(): boolean {
  return hasMoved;
}

/** Goes to an address in place of the current one, so that Back does not return to it. */
export function replaceWith(hash: string): void {
  isReplacing = hash !== location.hash;
  location.replace(hash);
}

/** Goes back, but never out of the app. */
export function goBack(): void {
  if (depth > 0) history.back();
  else replaceWith(address.home);
}

/** Whether the page's address means something else on any other device. */
export function isOnLoopback(): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
