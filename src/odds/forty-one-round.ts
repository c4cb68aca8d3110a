import { sum } from '../games/dice.ts';
import type { FortyOneState } from '../games/forty-one.ts';
import { forEverySeat, seatsFrom } from '../games/seats.ts';
import { forBestMean, planFor, rankKeeps, SCORES, type Plan } from './forty-one-hand.ts';

/** The score to beat before anybody has played. */
const NO_SCORE = -1;

/** Remembers a function of the score to beat and the number of players to come. */
function remembered<T>(compute: (top: number, later: number) => T): (top: number, later: number) => T {
  const known: T[][] = [];
  return (top, later) => ((known[later] ??= [])[top - NO_SCORE] ??= compute(top, later));
}

const planAgainst = remembered((top, later): Plan => {
  const { chances } = forBestMean([]);
  const allBelow = [...SCORES, SCORES.length].map((score) => sum(chances.slice(0, score)) ** later);
  // Where a win is out of reach, or safe, a tie keeps the pot on the table and a high score saves antes.
  return planFor(
    (score) => (score > top ? allBelow[score] : 0),
    (score) => (score >= top ? allBelow[score + 1] : 0),
    (score) => score,
  );
});

function tableOf({ points }: FortyOneState): { top: number; later: number } {
  let top = NO_SCORE;
  let waiting = 0;
  for (const score of points) {
    if (score === null) waiting++;
    else top = Math.max(top, score);
  }
  return { top, later: waiting - 1 };
}

/**
 * How the player to act best wins the round outright, if those who follow play for the best mean.
 * A hand's first `worth` is that chance.
 */
export function planToWin(state: FortyOneState): Plan {
  const { top, later } = tableOf(state);
  return planAgainst(top, later);
}

/** The chances of a sole win for whoever holds `top` alone, for the player with these chances, and for each later one. */
function winsFrom(chances: readonly number[], top: number, later: number): number[] {
  const wins = forEverySeat(later + 2, 0);
  chances.forEach((chance, score) => {
    const [holder, ...rest] = later === 0 ? [1] : winsAtTurn(Math.max(top, score), later - 1);
    if (score !== top) wins[score > top ? 1 : 0] += chance * holder;
    rest.forEach((win, place) => (wins[place + 2] += chance * win));
  });
  return wins;
}

const winsAtTurn = remembered((top, later): number[] =>
  winsFrom(planAgainst(top, later)([]).chances, top, later),
);

/** Each seat's chance of winning the round outright when everybody follows `planToWin`. The rest is a tie. */
export function roundChances(state: FortyOneState): number[] {
  const { points, seat, kept, thrown } = state;
  const { top, later } = tableOf(state);
  const plan = planAgainst(top, later);
  const { chances } = plan(thrown ? [...kept, rankKeeps(plan, kept, thrown)[0]] : kept);
  const [holder, ...toPlay] = winsFrom(chances, top, later);

  const alone = points.indexOf(top) === points.lastIndexOf(top);
  const wins = points.map((score) => (alone && score === top ? holder : 0));
  const order = seatsFrom(seat, points.length);
  toPlay.forEach((win, place) => (wins[order[place]] = win));
  return wins;
}
