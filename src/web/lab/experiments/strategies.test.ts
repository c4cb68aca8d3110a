import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName } from '../../../match/players.ts';
import { printable } from '../../../text/typed.ts';
import { readSettings, writeSettings } from '../settings.ts';
import { strategiesIn, strategyList } from './strategies.ts';

const SETTINGS = { strategies: strategyList([]) };
const LINK = 'https://example.org/#/lab/strategy?strategies=';

test('any name survives the address', () => {
  const pieces = fc.oneof(
    fc.constantFrom(...',:%&#?+=/ ', '%2C'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  const names = fc
    .string({ unit: pieces })
    .map((typed) => cleanName(printable(typed)))
    .filter(Boolean);
  fc.assert(
    fc.property(fc.array(names, { minLength: 1 }), (typed) => {
      const values = { strategies: typed.map((name) => ({ name, recipe: { rolls: 3 } })) };
      expect(readSettings(SETTINGS, writeSettings(SETTINGS, values))).toEqual({ values, faults: [] });
    }),
    { seed: 26 },
  );
});

test.each(['', 'Kari', ':rolls-2', 'Kari:best', 'Kari:hold-at-101', 'Kari:rolls-2,%'])(
  '%j falls back',
  (list) => {
    expect(readSettings(SETTINGS, LINK + list)).toEqual({
      values: { strategies: [] },
      faults: ['strategies'],
    });
  },
);

test('links are found in a message, each strategy once', () => {
  const pasted = `Her er min (${LINK}Kari:rolls-2).\n${LINK}Ola:hold-at-9${LINK}Kari:rolls-2,Per:rolls-1 ${LINK}Åse`;
  const { found, unread } = strategiesIn(pasted, [{ name: 'Per', recipe: { rolls: 1 } }]);
  expect([found.map(({ name }) => name), unread]).toEqual([['Kari', 'Ola'], 1]);
});
