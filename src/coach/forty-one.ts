import { throwOf } from '../bots/bot.ts';
import { DICE_IN_HAND, type FortyOneState } from '../games/forty-one.ts';
import { rankKeeps } from '../odds/forty-one-hand.ts';
import { planToWin, roundChances } from '../odds/forty-one-round.ts';
import type { Judge } from './judge.ts';

export const fortyOneJudge: Judge<FortyOneState> = {
  unit: 'win',
  exact: true,
  perRound: true,
  values: roundChances,

  choices(state, seat) {
    const { kept, thrown } = state;
    const plan = planToWin(state);
    if (!thrown) return [{ move: throwOf(DICE_IN_HAND - kept.length), value: plan(kept).worth[0] }];
    return rankKeeps(plan, kept, thrown).map((face) => ({
      move: { type: 'keep', seat, face },
      value: plan([...kept, face]).worth[0],
    }));
  },
};
