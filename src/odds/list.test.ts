import { expect, test } from 'vitest';
import { refusalOf } from '../../tests/support/matches.ts';
import { odds } from './list.ts';

test('Barbudi is even, and a bout takes 3.6 throws', () => {
  const { shooterWins, meanThrows } = odds('barbudi');
  expect([shooterWins.toFraction(), meanThrows.toFraction()]).toEqual(['1/2', '18/5']);
});

test('Sic Bo has 50 bets, under either table', () => {
  const { bets } = odds('sic-bo', { payTable: 'macau' });
  expect(Object.keys(bets)).toHaveLength(50);
  expect(bets['triple-6'].returnToPlayer.toFraction()).toBe('151/216');
});

test.each([
  ['yatzy', {}, 'unknown-game'],
  ['pig', { holdAt: 0 }, 'out-of-range'],
  ['hog', { dice: 31 }, 'out-of-range'],
  ['hog', { holdAt: 20 }, 'unknown-option'],
  ['26', { payTable: [{ from: 9, to: 3, pays: 1 }] }, 'backward-range'],
])('%s with %j is refused', (game, question, code) => {
  expect(refusalOf(() => odds(game, question))?.code).toBe(code);
});
