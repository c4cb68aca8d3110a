import { readRecipe, recipeName, type Recipe } from '../../../bots/recipe.ts';
import type { Range } from '../../../games/rules.ts';
import { cleanName } from '../../../match/players.ts';
import { printable } from '../../../text/typed.ts';
import { listOf, queryOf, type Setting } from '../settings.ts';

/** A pupil's strategy. */
export interface Strategy {
  readonly name: string;
  readonly recipe: Recipe;
}

export const MOST_STRATEGIES = 32;

/** What each rule may be set to, and where it starts. */
export const RULES: Readonly<Record<keyof Recipe, Range & { readonly usual: number }>> = {
  holdAt: { min: 2, max: 100, usual: 15 },
  rolls: { min: 1, max: 30, usual: 4 },
  chase: { min: 1, max: 99, usual: 30 },
};

export const RULE_NAMES = Object.keys(RULES) as (keyof Recipe)[];

/** "Kari:hold-at-20". Commas part a list, so those in a name are escaped. */
const STRATEGY = {
  write: ({ name, recipe }: Strategy): string =>
    `${name.replace(/[%,]/g, encodeURIComponent)}:${recipeName(recipe)}`,
  read(written: string): Strategy | null {
    const [, escaped = '', bot = ''] = /^(.*):(.*)$/s.exec(written) ?? [];
    const name = cleanName(printable(escaped.replace(/%2[5C]/g, decodeURIComponent)));
    const recipe = readRecipe(bot.trim());
    const fits = (rule: keyof Recipe): boolean => {
      const { min, max } = RULES[rule];
      const amount = recipe?.[rule] ?? min;
      return amount >= min && amount <= max;
    };
    return name !== null && recipe && RULE_NAMES.every(fits) ? { name, recipe } : null;
  },
};

export function strategyList(fallback: readonly Strategy[]): Setting<readonly Strategy[]> {
  return listOf(STRATEGY, { min: 1, max: MOST_STRATEGIES }, fallback);
}

/** The strategies in pasted links that are not `known` already, and how many links had none. */
export function strategiesIn(
  pasted: string,
  known: readonly Strategy[],
): { found: Strategy[]; unread: number } {
  // Links may run together, or stand in a message with words and punctuation around them.
  const links = pasted.split(/\s+|(?=https?:\/\/)/).filter((word) => /https?:|#\//.test(word));
  const lists = links.map((link) =>
    strategyList([]).read(queryOf(link.replace(/\D+$/, '')).get('strategies') ?? ''),
  );
  const found = new Map(
    lists.flatMap((list) => list ?? []).map((strategy) => [STRATEGY.write(strategy), strategy]),
  );
  for (const strategy of known) found.delete(STRATEGY.write(strategy));
  return { found: [...found.values()], unread: lists.filter((list) => !list).length };
}
