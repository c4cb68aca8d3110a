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

let hasNavigated = false;

addEventListener('hashchange', () => {
  hasNavigated = true;
  route.value = location.hash.slice(2);
});

/** Whether the page before this one belongs to the app, so that going back stays inside it. */
export function cameFromApp(): boolean {
  return hasNavigated;
}

/** Goes to an address in place of the current one, so that Back does not return to it. */
export function replaceWith(hash: string): void {
  location.replace(hash);
}

/** Whether the page's address means something else on any other device. */
export function isOnLoopback(): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
