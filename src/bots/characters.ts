import type { GameId } from '../games/list.ts';

/** The bots as people meet them: each character has a strategy for every game. */
export const CHARACTERS = ['easy', 'steady'] as const;

export type Character = (typeof CHARACTERS)[number];

const STEADY: Partial<Record<GameId, string>> = {
  pig: 'hold-at-20',
  'two-dice-pig': 'hold-at-18',
  'big-pig': 'hold-at-30',
  hog: 'dice-5',
  skunk: 'hold-at-15',
};

export function strategyOf(character: Character, game: GameId): string {
  return character === 'easy' ? 'random' : (STEADY[game] ?? 'steady');
}

/** The character that plays a strategy. Any other strategy gets the steady one's face. */
export function characterOf(strategy: string, game: GameId): Character {
  return CHARACTERS.find((character) => strategyOf(character, game) === strategy) ?? 'steady';
}
