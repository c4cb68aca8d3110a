import * as v from 'valibot';
import { sum, type Dice } from './dice.ts';
import type { Fact } from './facts.ts';
import { FIRST } from './options.ts';
import {
  BANK,
  closeBankRound,
  end,
  endEarly,
  openPurse,
  overLimit,
  settle,
  stake,
  stakeLimit,
  stakeOptions,
  type BankOptions,
  type BankPurse,
  type End,
} from './purse.ts';
import type { Refusal } from './refusal.ts';
import { exactly, type Rules, type Step } from './rules.ts';
import { roll, seat, type Roll } from './schema.ts';
import { forEverySeat, type Seat } from './seats.ts';
import { SIC_BO_BET, sicBoGain, type SicBoPayTable } from './sic-bo-bets.ts';

export interface SicBoOptions extends BankOptions {
  readonly payTable: SicBoPayTable;
}

/** A player's bets for one round. An empty slip passes. */
export type Slip = readonly { readonly on: string; readonly stake: number }[];

export interface SicBoState extends BankPurse {
  readonly game: 'sic-bo';
  readonly options: SicBoOptions;
  /** Null for the bank and for those yet to hand one in. */
  readonly slips: readonly (Slip | null)[];
}

export type SicBoEvent = Roll | End | { readonly type: 'bet'; readonly seat: Seat; readonly bets: Slip };

export function slipStake(slip: Slip): number {
  return sum(slip.map((bet) => bet.stake));
}

function yetToBet({ slips, bank }: SicBoState): Seat[] {
  return [...slips.keys()].filter((seat) => seat !== bank && !slips[seat]);
}

function handIn(state: SicBoState, seat: Seat, slip: Slip): Step<SicBoState> | Refusal {
  if (seat === state.bank) return { code: 'bank-does-not-bet' };
  const repeated = slip.find(({ on }, index) => slip.findIndex((bet) => bet.on === on) < index);
  if (repeated) return { code: 'bet-repeated', on: repeated.on };
  const stake = slipStake(slip);
  return (
    overLimit(stake, stakeLimit(state, seat)) ?? {
      state: { ...state, slips: state.slips.with(seat, slip) },
      facts: [{ type: 'staked', seat, stake }],
    }
  );
}

function liftCup(state: SicBoState, dice: Dice): Step<SicBoState> {
  const facts: Fact[] = [{ type: 'rolled', seat: state.bank, dice }];
  let { scores } = state;
  state.slips.forEach((slip, seat) => {
    if (!slip) return;
    const gains = slip.map(
      ({ on, stake }) => stake * sicBoGain(SIC_BO_BET[on], dice, state.options.payTable),
    );
    const bets = slip.filter((_, index) => gains[index] > 0).map(({ on }) => on);
    if (bets.length > 0) facts.push({ type: 'bets-won', seat, bets });
    scores = settle(scores, seat, state.bank, sum(gains), facts);
  });
  return {
    state: closeBankRound({ ...state, scores, slips: forEverySeat(scores.length, null) }, facts),
    facts,
  };
}

const THREE_DICE = exactly(3);

const betName = v.pipe(
  v.string(),
  v.check((on) => Object.hasOwn(SIC_BO_BET, on)),
);

export const sicBo: Rules<SicBoOptions, SicBoState, SicBoEvent> = {
  players: { min: 2, max: 10 },
  unit: 'chips',
  options: {
    first: FIRST,
    ...stakeOptions(3),
    bank: BANK,
    payTable: { kind: 'choice', values: ['atlantic-city', 'macau'], default: 'atlantic-city' },
  },
  events: {
    bet: v.strictObject({
      type: v.literal('bet'),
      seat,
      bets: v.array(v.strictObject({ on: betName, stake })),
    }),
    roll,
    end,
  },

  start: (options, playerCount, first) => ({
    game: 'sic-bo',
    ...openPurse(options, playerCount),
    bank: first,
    slips: forEverySeat(playerCount, null),
  }),

  toAct(state) {
    const seats = yetToBet(state);
    return seats.length > 0 ? seats : [state.bank];
  },

  diceToThrow: (state) => (yetToBet(state).length > 0 ? null : THREE_DICE),

  step(state, event) {
    switch (event.type) {
      case 'bet':
        return handIn(state, event.seat, event.bets);
      case 'roll':
        return liftCup(state, event.dice);
      case 'end':
        return endEarly(state, !state.slips.some(Boolean));
    }
  },

  typicalThrows: (options, playerCount) => options.rounds * 3 * playerCount,
};
