import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Bot } from '../../bots/bot.ts';
import { botFor, botNames } from '../../bots/list.ts';
import { GAME_IDS, rulesOf, type GameId } from '../../games/list.ts';
import { Refused } from '../../games/refusal.ts';
import { readRecord } from '../../match/file.ts';
import { startMatch, withMeta, type Match } from '../../match/match.ts';
import { checkPlayerCount } from '../../match/players.ts';
import { MAX_SEED } from '../../match/random.ts';
import type { Meta } from '../../match/record.ts';
import { catalogue } from '../../text/catalogue.ts';
import { fileText } from '../../text/cli/files.ts';
import { playText } from '../../text/cli/play.ts';
import { usageText } from '../../text/cli/usage.ts';
import { explain } from '../../text/refusals.ts';
import type { Context } from '../context.ts';
import { Failure, REFUSED_INPUT, WRONG_CALL } from '../failure.ts';
import { gameNamed, numberFlag } from '../flags.ts';
import { optionFlags, readOptions, type TypedOptions } from '../option-flags.ts';
import { conduct, type Manner } from '../play/conduct.ts';
import { SaveFile, isTaken } from '../play/save-file.ts';
import { defaultPlayers, readPlayers } from '../play/seating.ts';
import { faultOf, readRecordFile } from '../read-file.ts';

interface Flags extends Manner {
  readonly players?: string;
  readonly realDice?: true;
  readonly realBotDice?: true;
  readonly save?: string;
  readonly resume?: string;
}

function botsOf({ record }: Match): (Bot | null)[] {
  return record.players.map(({ bot }) => (bot === undefined ? null : botFor(record.game, bot)));
}

function diceSources({ realDice, realBotDice }: Flags): Meta {
  return { ...((realDice ?? realBotDice) && { dice: 'real' }), ...(realBotDice && { botDice: 'real' }) };
}

function newSaveFile(path: string | undefined, context: Context): SaveFile {
  if (path !== undefined && isTaken(path))
    throw new Failure(REFUSED_INPUT, fileText[context.language].exists(path));
  return new SaveFile(context, path ?? null);
}

async function playNew(game: GameId, typed: TypedOptions, flags: Flags, context: Context): Promise<void> {
  const { language } = context;
  if (flags.resume !== undefined) throw new Failure(WRONG_CALL, playText[language].resumeWithGame);
  const players = readPlayers(
    flags.players ?? defaultPlayers(flags.realDice === true, language),
    game,
    language,
  );
  let match, bots;
  try {
    checkPlayerCount(players.length, rulesOf(game).players);
    const meta = { startedAt: new Date().toISOString(), ...diceSources(flags) };
    match = startMatch({ game, players, options: readOptions(game, typed, players, language), meta });
    bots = botsOf(match);
  } catch (error) {
    throw error instanceof Refused ? new Failure(WRONG_CALL, explain(error.refusal, language)) : error;
  }
  await conduct({ match, bots, file: newSaveFile(flags.save, context) }, flags, context);
}

async function resume(path: string, flags: Flags, context: Context): Promise<void> {
  let contents, match, bots;
  try {
    contents = await readRecordFile(path);
    match = readRecord(contents);
    bots = botsOf(match);
  } catch (error) {
    throw new Failure(REFUSED_INPUT, `${path}: ${faultOf(error, context.language).message}`);
  }
  const inPlace = resolve(flags.save ?? path) === resolve(path);
  const file = inPlace ? new SaveFile(context, path, contents) : newSaveFile(flags.save, context);
  const meta = { ...diceSources(flags), ...(match.record.meta?.abandoned && { abandoned: false }) };
  await conduct({ match: withMeta(match, meta), bots, file }, flags, context);
}

export function addPlay(program: Command, context: Context): void {
  const { language } = context;
  const text = playText[language];
  const usage = usageText[language];
  const play = program
    .command('play')
    .description(text.about)
    .usage('<game> [options]')
    .option('--players <names>', text.flags.players)
    .option('--real-dice', text.flags.realDice)
    .option('--real-bot-dice', text.flags.realBotDice)
    .addOption(numberFlag('--seed', text.flags.seed, { min: 0, max: MAX_SEED }, language))
    .option('--save <file>', text.flags.save)
    .addOption(new Option('--resume <file>', text.flags.resume).conflicts('players'))
    .addOption(numberFlag('--pace', text.flags.pace, { min: 0, max: 10_000 }, language).default(800))
    .option('--json', usage.json)
    .addHelpText('after', `\n${text.moreHelp}`);

  for (const game of GAME_IDS) {
    const { name, tagline } = catalogue[game][language];
    const command = play
      .command(game)
      .summary(name)
      .description(`${name}. ${tagline}`)
      .addHelpText('after', `\n${text.bots(botNames(game).map((bot) => `bot:${bot}`))}`)
      .action((typed: TypedOptions) => playNew(game, typed, play.opts<Flags>(), context));
    for (const flag of optionFlags(game, language)) command.addOption(flag);
  }

  // Reached when no game's own command matched. A misspelt game is named before its flags are.
  play.argument('[game]').allowUnknownOption().allowExcessArguments();
  play.action((typed: string | undefined, flags: Flags) => {
    if (typed?.startsWith('-')) play.error(`'${typed}'`, { code: 'commander.unknownOption' });
    if (typed !== undefined) gameNamed(typed, language);
    if (flags.resume === undefined)
      throw new Failure(WRONG_CALL, `${text.whichGame} ${usage.chooseFrom(GAME_IDS)}`);
    return resume(flags.resume, flags, context);
  });
}
