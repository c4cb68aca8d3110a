import type { PigGame, PigOptions, PigState } from '../games/pig-family.ts';
import { outlookFor } from '../odds/pig/outlook.ts';
import type { Judge } from './judge.ts';

/** Solves the game, unless it was solved lately. `onProgress` is told the share that is done, from 0 to 1. */
export function pigJudge(
  game: PigGame,
  options: PigOptions,
  playerCount: number,
  onProgress?: (share: number) => void,
): Judge<PigState> {
  const outlook = outlookFor(game, options, playerCount, onProgress);
  return {
    unit: 'win',
    exact: outlook.exact,
    values: (state) => outlook.chances(state),
    choices: (state, seat) => (seat === state.seat ? outlook.moves(state) : []),
  };
}
