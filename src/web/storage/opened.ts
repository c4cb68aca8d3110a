import { useEffect, useState } from 'preact/hooks';
import { Refused } from '../../games/refusal.ts';
import { replay, type Match } from '../../match/match.ts';
import type { StoredGame } from './database.ts';
import { changesElsewhere, recentGames } from './games.ts';

export interface OpenedGame extends StoredGame {
  /** A refusal for a game that a later version has written. It stays stored, and can be exported. */
  readonly match: Match | Refused;
}

export function openGame(game: StoredGame): OpenedGame {
  try {
    return { ...game, match: replay(game.record) };
  } catch (error) {
    if (error instanceof Refused) return { ...game, match: error };
    throw error;
  }
}

/** The latest games, null until they are read, and a function that reads them again. */
export function useRecentGames(count: number): [readonly OpenedGame[] | null, () => void] {
  const [games, setGames] = useState<readonly OpenedGame[] | null>(null);
  const read = (): void => {
    void recentGames(count).then((stored) => setGames(stored.map(openGame)));
  };
  useEffect(read, [count, changesElsewhere.value]);
  return [games, read];
}
