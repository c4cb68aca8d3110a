import type { GameId, GameOptions } from '../games/list.ts';
import type { PigOptions } from '../games/pig-family.ts';
import type { TwentySixOptions } from '../games/twenty-six.ts';
import type { Position } from '../match/position.ts';
import { barbudiJudge, sicBoJudge, twentySixJudge } from './betting.ts';
import { fortyOneJudge } from './forty-one.ts';
import type { Judge } from './judge.ts';
import { pigJudge } from './pig-family.ts';
import { skunkJudge } from './skunk.ts';

/** Hears how much of a long job is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** The judge for a game's checked options. In the Pig family it may have a game to solve first. */
export function judgeFor(
  game: GameId,
  options: GameOptions,
  playerCount: number,
  onProgress?: OnProgress,
): Judge {
  switch (game) {
    case 'skunk':
      return skunkJudge;
    case '41':
      return fortyOneJudge;
    case '26':
      return twentySixJudge(options as TwentySixOptions);
    case 'barbudi':
      return barbudiJudge;
    case 'sic-bo':
      return sicBoJudge;
    case 'pig':
    case 'two-dice-pig':
    case 'big-pig':
    case 'hog':
      return pigJudge(game, options as PigOptions, playerCount, onProgress);
  }
}

export function judgeOf({ state }: Position, onProgress?: OnProgress): Judge {
  return judgeFor(state.game, state.options, state.scores.length, onProgress);
}
