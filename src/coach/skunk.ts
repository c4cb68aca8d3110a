import type { SkunkState } from '../games/skunk.ts';
import { skunkProspects } from '../odds/skunk.ts';
import type { Choice, Judge } from './judge.ts';

export const skunkJudge: Judge<SkunkState> = {
  unit: 'points',
  exact: true,

  values(state) {
    if (state.winners.length > 0) return state.scores;
    return state.scores.map((_, seat) => {
      const { sit, stay } = skunkProspects(state, seat);
      if (!state.standing.includes(seat)) return sit;
      return state.roundTotal === 0 ? stay : Math.max(sit, stay);
    });
  },

  choices(state, seat) {
    const { sit, stay } = skunkProspects(state, seat);
    const choices: Choice[] = [
      { move: { type: 'sit', seat }, value: sit },
      { move: null, value: stay },
    ];
    return stay > sit ? choices.reverse() : choices;
  },
};
