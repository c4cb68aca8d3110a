import { optionsOf, rulesOf, type GameId, type GameOptions } from '../games/list.ts';
import { checkOptions, type OptionSpec } from '../games/options.ts';

/**
 * A game's options before it is known how many will play. Where the game counts in laps of the table,
 * `laps` stands in place of `rounds`.
 */
export type RoomOptions = Readonly<Record<string, unknown>>;

/** Every option written out, or `Refused`. */
export function checkRoomOptions(game: GameId, given: unknown): RoomOptions {
  const { players } = rulesOf(game);
  const specs = optionsOf(game).map(([name, spec]): [string, OptionSpec] =>
    spec.kind === 'laps'
      ? ['laps', { ...spec, kind: 'number', max: Math.floor(spec.max / players.min) }]
      : [name, spec],
  );
  return checkOptions<RoomOptions>(Object.fromEntries(specs), given, players.max);
}

/** The options for so many players: the whole laps that fit, and a roll-off if the first seat is empty. */
export function optionsFor(game: GameId, options: RoomOptions, playerCount: number): GameOptions {
  const entries = optionsOf(game).map(([name, spec]): [string, unknown] => {
    if (spec.kind === 'laps')
      return [name, playerCount * Math.min(Number(options.laps), Math.floor(spec.max / playerCount))];
    return [name, spec.kind === 'seat' && Number(options[name]) >= playerCount ? null : options[name]];
  });
  return checkOptions(rulesOf(game).options, Object.fromEntries(entries), playerCount);
}
