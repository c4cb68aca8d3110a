import type Fraction from 'fraction.js';
import { sicBoGain, type SicBoBet, type SicBoPayTable } from '../games/sic-bo-bets.ts';
import { meanOverThrows } from './throws.ts';

export interface BetOdds {
  readonly win: Fraction;
  /** What comes back on average for each chip staked, the stake included. */
  readonly returnToPlayer: Fraction;
}

export function sicBoBetOdds(bet: SicBoBet, table: SicBoPayTable): BetOdds {
  return {
    win: meanOverThrows(3, (dice) => bet.wins(dice) > 0),
    returnToPlayer: meanOverThrows(3, (dice) => sicBoGain(bet, dice, table) + 1),
  };
}
