import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Containers, virtual machines and tunnels, whose addresses no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vmware|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export interface Addresses {
  /** For a browser on this machine. */
  readonly local: readonly string[];
  /** For other devices, the likeliest first. */
  readonly network: readonly string[];
}

function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1]?|(::ffff:)?127(\.\d+){3})$/.test(host);
}

/** The addresses that a browser can open, which 0.0.0.0 is not. */
export function addressesOf(
  { address, family, port }: AddressInfo,
  interfaces = networkInterfaces(),
): Addresses {
  const hosts = EVERY_INTERFACE.includes(address)
    ? Object.entries(interfaces)
        .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
        .flatMap(([, found = []]) => found)
        .filter((found) => found.family === 'IPv4' && !found.address.startsWith('169.254.'))
        .map((found) => found.address)
    : [family === 'IPv6' ? `[${address}]` : address];
  const url = (host: string): string => `http://${host}:${port}/`;
  return {
    local: hosts.filter(isLoopback).map(url),
    network: hosts.filter((host) => !isLoopback(host)).map(url),
  };
}

/** Through a proxy on this machine everybody arrives by loopback, so the headers must agree. */
export function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  const isProxied = ['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => name in headers);
  return (
    !isProxied &&
    isLoopback(socket.remoteAddress ?? '') &&
    isLoopback(headers.host?.replace(/:\d+$/, '') ?? '')
  );
}

/** Whether the page behind a request is this server's own, or one of `others`. Only browsers name theirs. */
export function hasAllowedOrigin(
  { headers: { origin, host } }: IncomingMessage,
  others: readonly string[],
): boolean {
  if (origin === undefined || others.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
