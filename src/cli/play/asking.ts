import type { Throw } from '../../match/move.ts';
import { rulesOf } from '../../games/list.ts';
import { exactly } from '../../games/rules.ts';
import type { Seat } from '../../games/seats.ts';
import type { Match } from '../../match/match.ts';
import { diceToThrow, toAct } from '../../match/position.ts';
import { isBot, usesRealDice } from '../../match/record.ts';
import { tableText } from '../../text/cli/table.ts';
import type { Language } from '../../text/language.ts';
import { nameOf } from '../draw/text.ts';
import type { Prompt } from './prompt.ts';
import type { Scene } from './table.ts';
import { tableFor } from './tables/list.ts';
import { throwPrompt } from './tables/shared.ts';

export function sceneOf(match: Match, language: Language): Scene {
  const name = (seat: Seat): string => nameOf(match.record.players[seat]);
  return { match, state: match.position.state, language, text: tableText[language], name };
}

/** Whose move it is: a bot's before a person's, or null where the table throws for all. */
export function mover({ record, position }: Match): Seat | null {
  if (rulesOf(record.game).tableThrows) return null;
  const seats = toAct(position);
  return seats.find((seat) => isBot(record, seat)) ?? seats.at(0) ?? null;
}

/** What to ask the people at the table. With `botThrow`, they are to throw real dice for a bot. */
export function promptFor(scene: Scene, botThrow: Throw | null): Prompt {
  const { match } = scene;
  const seat = mover(match);
  const turn = {
    ...scene,
    seat,
    realDice: usesRealDice(match.record, seat),
    dice: diceToThrow(match.position),
  };
  // In 26 there is nothing to choose once the bet is in, and hits are quicker to enter than ten faces.
  const ownPrompt = !botThrow || rulesOf(match.record.game).throwsInRuns;
  return ownPrompt
    ? tableFor(match.position).prompt(turn)
    : throwPrompt({ ...turn, dice: exactly(botThrow.count) });
}
