import {
  boutLimit,
  LOSING_THROWS,
  opponentOf,
  WINNING_THROWS,
  type BarbudiState,
} from '../../../games/barbudi.ts';
import type { Dice } from '../../../games/dice.ts';
import { make } from '../prompt.ts';
import type { Table } from '../table.ts';
import { roundHeading, stakeEntry, throwPrompt } from './shared.ts';

function listed(throws: readonly Dice[]): string {
  return throws.map((dice) => dice.join('-')).join(' ');
}

export const barbudiTable: Table<BarbudiState> = {
  heading(scene) {
    const { state, text } = scene;
    return [roundHeading(scene, state), ...(state.stake === null ? [] : [`${text.stake} ${state.stake}`])];
  },
  note({ state, text }, seat) {
    if (seat === state.shooter) return text.shooter;
    return seat === opponentOf(state) ? text.opponent : '';
  },
  status: ({ text }) => [text.decidingThrows(listed(WINNING_THROWS), listed(LOSING_THROWS))],
  prompt(turn) {
    const { state, text, name } = turn;
    if (state.stake !== null) return throwPrompt(turn);
    return {
      question: text.stakeAgainst(name(state.seat), name(state.shooter)),
      entry: stakeEntry(turn, boutLimit(state), (stake) => make({ type: 'bet', seat: state.seat, stake })),
      actions: [],
    };
  },
};
