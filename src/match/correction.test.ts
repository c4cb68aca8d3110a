import { describe, expect, test } from 'vitest';
import { played, refusalOf, sit, turn } from '../../tests/support/matches.ts';
import { correct } from './correction.ts';

const REAL = { meta: { dice: 'real' } };

describe('correct', () => {
  const steps = [4, 5, 'hold', turn(7), 6, 'hold'];
  const firstTurn = { from: 0, to: 3 };
  const entered = (points) => [{ ...turn(points), seat: 0 }];

  test('keeps later play that still fits', () => {
    expect(correct(played('pig', steps, REAL), firstTurn, entered(12))).toEqual({
      match: played('pig', [turn(12), ...steps.slice(3)], REAL),
      dropped: 0,
    });
  });

  test('drops what no longer fits', () => {
    const { match, dropped } = correct(played('pig', steps, REAL), firstTurn, entered(100));
    expect(match).toEqual(played('pig', [turn(100)], REAL));
    expect(dropped).toBe(3);
  });

  test('refuses a correction that is itself illegal', () => {
    const refusal = refusalOf(() => correct(played('pig', steps), firstTurn, entered(1)));
    expect(refusal).toMatchObject({ code: 'impossible-points', event: 1 });
  });

  test.each([
    ['replaced', firstTurn, entered(12), true],
    ['dropped', { from: 3, to: 4 }, [{ ...turn(100), seat: 1 }], true],
    ['left alone', { from: 3, to: 4 }, [{ ...turn(8), seat: 1 }], undefined],
    ['put back as they were', firstTurn, played('pig', [4, 5, 'hold']).record.events, undefined],
    ['put back in another order', firstTurn, played('pig', [5, 4, 'hold']).record.events, true],
  ])('marks the game only if screen throws are lost: %s', (_, span, events, mark) => {
    expect(correct(played('pig', steps), span, events).match.record.meta?.throwUndone).toBe(mark);
  });
});

describe('play stays in its own round', () => {
  const [EIGHT, ONE, SIX] = [
    [3, 5],
    [1, 5],
    [2, 4],
  ];
  const match = played('skunk', [EIGHT, EIGHT, sit(0), ONE, SIX, sit(1)], REAL);
  const throwAt = (index, dice) => correct(match, { from: index, to: index + 1 }, [{ type: 'roll', dice }]);

  test('a round that ends sooner loses its tail, and the next round stands', () => {
    expect(throwAt(1, ONE)).toEqual({ match: played('skunk', [EIGHT, ONE, SIX, sit(1)], REAL), dropped: 2 });
  });

  test('a round that no longer ends does not swallow the next', () => {
    expect(throwAt(3, EIGHT)).toEqual({
      match: played('skunk', [EIGHT, EIGHT, sit(0), EIGHT], REAL),
      dropped: 2,
    });
  });
});
