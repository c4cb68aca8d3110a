import type { Dice } from '../games/dice.ts';
import { rulesOf } from '../games/list.ts';
import type { GameEvent } from './event.ts';
import { toAct, type Position } from './position.ts';
import { throwDice, type Random } from './random.ts';

/** The wish to throw. Whoever chooses it has not seen the faces. */
export interface Throw {
  readonly type: 'throw';
  readonly count: number;
}

/** What a player decides: a throw, or an event that has no dice. */
export type Move = Throw | Exclude<GameEvent, { dice: Dice }>;

/** The event in which these faces are thrown by whoever is to throw. */
export function thrown(position: Position, dice: Dice): GameEvent {
  if (rulesOf(position.state.game).tableThrows) return { type: 'roll', dice };
  const seat = toAct(position)[0];
  return position.rollOff ? { type: 'roll-off', seat, dice } : { type: 'roll', seat, dice };
}

/** The event that carries out a move, with dice from `random`. */
export function carryOut(position: Position, move: Move, random: Random): GameEvent {
  return move.type === 'throw' ? thrown(position, throwDice(move.count, random)) : move;
}
