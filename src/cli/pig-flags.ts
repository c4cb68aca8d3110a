import type { Command } from 'commander';
import type { PigGame, PigOptions } from '../games/pig-family.ts';
import { Refused } from '../games/refusal.ts';
import { PIG_GAMES, pigOptions } from '../odds/pig/questions.ts';
import { usageText } from '../text/cli/usage.ts';
import type { Language } from '../text/language.ts';
import { explain } from '../text/refusals.ts';
import { Failure, WRONG_CALL } from './failure.ts';
import { oneOf } from './flags.ts';
import { optionFlags, readOptions, type TypedOptions } from './option-flags.ts';

export interface PigFlags extends TypedOptions {
  readonly json?: true;
}

/** The house rules of all the games, and `--json`. Who starts is no part of these questions. */
export function addPigFlags(command: Command, games: readonly PigGame[], language: Language): void {
  const flags = games.flatMap((game) => optionFlags(game, language));
  const byName = new Map(flags.map((flag) => [flag.attributeName(), flag]));
  byName.delete('first');
  for (const flag of byName.values()) command.addOption(flag);
  command.option('--json', usageText[language].json);
}

/** The game and its options. A house rule from another game of the family is a wrong call. */
export function readPigFlags(
  typedGame: string,
  typed: TypedOptions,
  language: Language,
): { game: PigGame; options: PigOptions } {
  const game = oneOf(PIG_GAMES, 'game', typedGame, language) as PigGame;
  const given = PIG_GAMES.flatMap((relative) => Object.entries(readOptions(relative, typed, [], language)));
  try {
    return { game, options: pigOptions(game, Object.fromEntries(given)) };
  } catch (error) {
    throw error instanceof Refused ? new Failure(WRONG_CALL, explain(error.refusal, language)) : error;
  }
}
