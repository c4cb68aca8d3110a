import type { IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { addressesOf, isFromThisMachine } from './addresses.ts';

const card = (address: string) => [{ address, family: 'IPv4' } as NetworkInterfaceInfo];

test('the network’s own address comes before a container’s, and a self-assigned one is left out', () => {
  const cards = {
    lo: card('127.0.0.1'),
    docker0: card('172.17.0.1'),
    en0: card('192.0.2.7'),
    en1: card('169.254.1.1'),
  };
  expect(addressesOf({ address: '0.0.0.0', family: 'IPv4', port: 3000 }, cards)).toEqual({
    local: ['http://127.0.0.1:3000/'],
    network: ['http://192.0.2.7:3000/', 'http://172.17.0.1:3000/'],
  });
  expect(addressesOf({ address: '::1', family: 'IPv6', port: 80 }, cards)).toEqual({
    local: ['http://[::1]:80/'],
    network: [],
  });
});

test.each([
  ['127.0.0.1', { host: 'localhost:3000' }, true],
  ['::1', { host: '[::1]:3000' }, true],
  ['::ffff:127.0.0.1', { host: '127.0.0.1' }, true],
  ['192.0.2.9', { host: 'localhost:3000' }, false],
  ['127.0.0.1', { host: 'terning.example' }, false],
  ['127.0.0.1', { host: 'localhost', 'x-forwarded-for': '192.0.2.9' }, false],
])('a request from %s with %j is from this machine: %s', (remoteAddress, headers, expected) => {
  expect(isFromThisMachine({ socket: { remoteAddress }, headers } as unknown as IncomingMessage)).toBe(
    expected,
  );
});
