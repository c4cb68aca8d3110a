import type { Command } from 'commander';
import Fraction from 'fraction.js';
import { rulesOf, type GameId } from '../../games/list.ts';
import { isPlainObject } from '../../games/schema.ts';
import { forEverySeat } from '../../games/seats.ts';
import { checkQuestion, HOG_DICE, HOLD_AT, odds } from '../../odds/list.ts';
import { oddsText } from '../../text/cli/odds.ts';
import { usageText } from '../../text/cli/usage.ts';
import type { Context } from '../context.ts';
import { drawOdds } from '../draw/odds.ts';
import { asWrongCall, numberFlag } from '../flags.ts';
import { addGameCommands, missingGame } from '../game-commands.ts';
import { print, widthOf } from '../host.ts';
import { readOptions, type TypedOptions } from '../option-flags.ts';

interface Flags extends TypedOptions {
  readonly holdAt?: number;
  readonly dice?: number;
}

/** The fractions among some figures, as text such as "5/6". */
function fractionsIn(figures: object): object {
  return Object.fromEntries(
    Object.entries(figures).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
      if (value instanceof Fraction) return [[name, value.toFraction()]];
      return isPlainObject(value) ? [[name, fractionsIn(value)]] : [];
    }),
  );
}

function toJson(figures: object): string {
  return JSON.stringify({ ...figures, fractions: fractionsIn(figures) }, (_, value: unknown) =>
    value instanceof Fraction ? value.valueOf() : value,
  );
}

function showOdds(game: GameId, flags: Flags, json: boolean, { stdout, language }: Context): void {
  const { holdAt, dice } = flags;
  const fullTable = forEverySeat(rulesOf(game).players.max, { name: '' });
  const given = {
    ...readOptions(game, flags, fullTable, language),
    ...(holdAt && { holdAt }),
    ...(dice && { dice }),
  };
  const question = asWrongCall(language, () => checkQuestion(game, given));
  const answer = odds(game, question);
  print(stdout, ...(json ? [toJson(answer)] : drawOdds(game, answer, question, widthOf(stdout), language)));
}

export function addOdds(program: Command, context: Context): void {
  const { language } = context;
  const text = oddsText[language];
  const parent = program.command('odds').description(text.about).option('--json', usageText[language].json);
  addGameCommands(
    parent,
    language,
    (command, game) => {
      if (game === 'hog') {
        command.addOption(numberFlag('--dice', text.diceFlag, HOG_DICE, language).default(HOG_DICE.default));
      } else if ('hold' in rulesOf(game).events) {
        command.addOption(
          numberFlag('--hold-at', text.holdAtFlag, HOLD_AT, language).default(HOLD_AT.default),
        );
      }
      command.action((flags: Flags) =>
        showOdds(game, flags, parent.getOptionValue('json') === true, context),
      );
    },
    () => Promise.reject(missingGame(text.whichGame, language)),
  );
}
