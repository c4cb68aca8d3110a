import { boutLimit, type BarbudiState } from '../games/barbudi.ts';
import { FACES } from '../games/dice.ts';
import { stakeLimit } from '../games/purse.ts';
import { SIC_BO_BETS } from '../games/sic-bo-bets.ts';
import type { SicBoState } from '../games/sic-bo.ts';
import { DICE_IN_CUP, type TwentySixState } from '../games/twenty-six.ts';
import type { Random } from '../match/random.ts';
import { pick, throwOf, type Bot, type Strategies } from './bot.ts';

/** No choice changes the dice in the betting games, so their bots differ only in how much they stake. */
type Style = (limit: number, random: Random) => number;

const anyStake: Style = (limit, random) => 1 + random(limit);
const halfTheLimit: Style = (limit) => Math.ceil(limit / 2);

function twentySixBot(style: Style): Bot<TwentySixState> {
  return (state, seat, random) =>
    state.bet
      ? throwOf(DICE_IN_CUP)
      : { type: 'bet', seat, stake: style(stakeLimit(state, seat), random), number: pick(FACES, random) };
}

function barbudiBot(style: Style): Bot<BarbudiState> {
  return (state, seat, random) =>
    state.stake === null ? { type: 'bet', seat, stake: style(boutLimit(state), random) } : throwOf(2);
}

function sicBoBot(style: Style, fields: readonly string[]): Bot<SicBoState> {
  return (state, seat, random) =>
    seat === state.bank
      ? throwOf(3)
      : {
          type: 'bet',
          seat,
          bets: [{ on: pick(fields, random), stake: style(stakeLimit(state, seat), random) }],
        };
}

export const twentySixStrategies: Strategies<TwentySixState> = {
  random: () => twentySixBot(anyStake),
  steady: () => twentySixBot(halfTheLimit),
};

export const barbudiStrategies: Strategies<BarbudiState> = {
  random: () => barbudiBot(anyStake),
  steady: () => barbudiBot(halfTheLimit),
};

export const sicBoStrategies: Strategies<SicBoState> = {
  random: () =>
    sicBoBot(
      anyStake,
      SIC_BO_BETS.map(({ on }) => on),
    ),
  steady: () => sicBoBot(halfTheLimit, ['small', 'big']),
};
