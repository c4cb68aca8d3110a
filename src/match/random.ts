import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Dice } from '../games/dice.ts';

/** Gives a whole number from 0 up to, but not including, `below`, each equally likely. */
export type Random = (below: number) => number;

const WORD = 2 ** 32;

/** The platform's cryptographic source, for live dice. */
export const liveRandom: Random = (below) => {
  // Words past the last whole multiple of `below` would favour the low numbers, so they are drawn again.
  const fair = WORD - (WORD % below);
  for (;;) {
    const [word] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % below;
  }
};

export const MAX_SEED = WORD - 1;

/** The same numbers for the same seed, a whole number from 0 to `MAX_SEED`. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (below) => uniformInt(generator, 0, below - 1);
}

export function throwDice(count: number, random: Random): Dice {
  const dice = new Array<number>(count);
  for (let die = 0; die < count; die++) dice[die] = random(6) + 1;
  return dice;
}
