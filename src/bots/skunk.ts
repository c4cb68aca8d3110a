import type { SkunkState } from '../games/skunk.ts';
import { skunkProspects } from '../odds/skunk.ts';
import type { Strategies } from './bot.ts';

export const skunkStrategies: Strategies<SkunkState> = {
  random: () => (_, seat, random) => (random(2) === 0 ? { type: 'sit', seat } : null),
  best: () => (state, seat) => {
    const { sit, stay } = skunkProspects(state, seat);
    return stay > sit ? null : { type: 'sit', seat };
  },
  'hold-at-N':
    (points) =>
    ({ roundTotal }, seat) =>
      roundTotal >= points ? { type: 'sit', seat } : null,
};
