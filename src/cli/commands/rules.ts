import { styleText } from 'node:util';
import type { Command } from 'commander';
import { GAME_IDS, rulesOf, type GameId } from '../../games/list.ts';
import { catalogue } from '../../text/catalogue.ts';
import { rulesText } from '../../text/cli/rules.ts';
import { usageText } from '../../text/cli/usage.ts';
import type { Language } from '../../text/language.ts';
import { rulePage } from '../../text/rule-pages/list.ts';
import type { Context } from '../context.ts';
import { drawRulePage } from '../draw/rule-page.ts';
import { alignLeft, widest, wrap } from '../draw/text.ts';
import { gameNamed } from '../flags.ts';
import { print, widthOf } from '../host.ts';

const ID_WIDTH = widest(GAME_IDS) + 2;

function drawList(width: number, language: Language): string[] {
  const text = rulesText[language];
  const games = GAME_IDS.flatMap((game) => {
    const { name, tagline } = catalogue[game][language];
    const about = `${styleText('bold', name)} ${styleText('dim', `· ${text.suits(game)}`)}\n${tagline}`;
    return wrap(about, width - ID_WIDTH).map(
      (line, index) => styleText('magenta', alignLeft(index === 0 ? game : '', ID_WIDTH)) + line,
    );
  });
  return [...games, '', ...wrap(text.next, width)];
}

function listing(game: GameId, language: Language): object {
  const { players, options } = rulesOf(game);
  return { game, ...catalogue[game][language], players, options };
}

function showRules(typed: string | undefined, json: boolean, { stdout, language }: Context): void {
  const width = widthOf(stdout);
  if (typed === undefined) {
    if (json) print(stdout, JSON.stringify({ games: GAME_IDS.map((game) => listing(game, language)) }));
    else print(stdout, ...drawList(width, language));
    return;
  }
  const game = gameNamed(typed, language);
  if (json) print(stdout, JSON.stringify({ ...listing(game, language), ...rulePage(game, language) }));
  else print(stdout, ...drawRulePage(game, width, language));
}

export function addRules(program: Command, context: Context): void {
  const text = rulesText[context.language];
  program
    .command('rules')
    .description(text.about)
    .argument('[game]', text.game)
    .option('--json', usageText[context.language].json)
    .action((game: string | undefined, flags: { json?: true }) =>
      showRules(game, flags.json === true, context),
    );
}
