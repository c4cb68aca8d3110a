import { GAMES } from '../games/list.ts';
import type { PigState } from '../games/pig-family.ts';
import type { Random } from '../match/random.ts';
import { throwOf, type Bot, type Strategies } from './bot.ts';

function mostDice({ game, options }: PigState): number {
  return GAMES[game].variant.dice(options).max;
}

function holdsWhen(wantsToHold: (state: PigState, random: Random) => boolean): Bot<PigState> {
  return (state, seat, random) =>
    state.throws > 0 && !state.mustRoll && wantsToHold(state, random)
      ? { type: 'hold', seat }
      : throwOf(mostDice(state));
}

/** Follows `rule`, but never throws a won game away. */
function holdsToWinOr(rule: (state: PigState) => boolean): Bot<PigState> {
  return holdsWhen((state) => {
    const { options, scores, seat, turnTotal } = state;
    return (
      (options.ending === 'first-to-target' && scores[seat] + turnTotal >= options.target) || rule(state)
    );
  });
}

export const pigStrategies: Strategies<PigState> = {
  random: () => holdsWhen((_, random) => random(2) === 0),
  'hold-at-N': (points) => holdsToWinOr(({ turnTotal }) => turnTotal >= points),
  'rolls-N': (count) => holdsToWinOr(({ throws }) => throws >= count),
};

export const hogStrategies: Strategies<PigState> = {
  random: () => (state, _, random) => throwOf(1 + random(mostDice(state))),
  'dice-N': (count) => (state) => throwOf(Math.min(count, mostDice(state))),
};
