import * as v from 'valibot';
import { newToken } from '../../rooms/token.ts';
import { remembered } from '../app/remembered.ts';

const ROOMS_KEPT = 20;

/** The name last used, and the token for each room that this device has been in, latest first. */
export const [keys, changeKeys] = remembered(
  'terning.rooms',
  v.object({
    name: v.fallback(v.string(), ''),
    rooms: v.fallback(v.array(v.object({ code: v.string(), token: v.string() })), []),
  }),
);

export function keepToken(code: string, token: string): void {
  const others = keys.peek().rooms.filter((room) => room.code !== code);
  changeKeys({ rooms: [{ code, token }, ...others].slice(0, ROOMS_KEPT) });
}

export function forgetToken(code: string): void {
  changeKeys({ rooms: keys.peek().rooms.filter((room) => room.code !== code) });
}

/** The token is stored before it is used, so that a reload at any moment keeps the seat. */
export function tokenFor(code: string): string {
  const token = keys.peek().rooms.find((room) => room.code === code)?.token ?? newToken();
  keepToken(code, token);
  return token;
}
