import { rulesOf } from '../games/list.ts';
import type { Refused } from '../games/refusal.ts';
import { seatOf, type GameEvent } from './event.ts';
import { playAll, playWhileLegal, positionAt, rewind, withMeta, type Match } from './match.ts';
import { toAct } from './position.ts';
import { isBot, usesRealDice, type GameRecord } from './record.ts';

/** Events from index `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

function isScreenThrow(record: GameRecord, event: GameEvent): boolean {
  return 'dice' in event && !usesRealDice(record, seatOf(event));
}

/** Whether only bots were left in the round before the event, so that the table threw by itself. */
function onlyBotsInRound(match: Match, index: number): boolean {
  const seats = toAct(positionAt(match, index));
  const inRound = seats.length > 0 ? seats : [...match.record.players.keys()];
  return inRound.every((seat) => isBot(match.record, seat));
}

/** Whether a person made the event. Entering a bot's real dice counts, since a finger can slip there too. */
function isPersonsDecision(match: Match, index: number): boolean {
  const { record } = match;
  const event = record.events[index];
  const seat = seatOf(event);
  const byBots = seat === null ? 'dice' in event && onlyBotsInRound(match, index) : isBot(record, seat);
  if (byBots) {
    const entered = 'dice' in event || event.type === 'count' || event.type === 'turn';
    return entered && usesRealDice(record, seat);
  }
  return !(event.type === 'roll' && rulesOf(record.game).throwsInRuns && isScreenThrow(record, event));
}

function lastDecision(match: Match): number {
  return match.record.events.findLastIndex((_, index) => isPersonsDecision(match, index));
}

function markIfThrowRemoved(match: Match, removed: readonly GameEvent[]): Match {
  const undone = removed.some((event) => isScreenThrow(match.record, event));
  return undone ? withMeta(match, { throwUndone: true }) : match;
}

export function canUndo(match: Match): boolean {
  return lastDecision(match) >= 0;
}

/** Goes back to just before a person's last decision. Without one, the match is returned as it is. */
export function undo(match: Match): Match {
  const index = lastDecision(match);
  return index < 0 ? match : markIfThrowRemoved(rewind(match, index), match.record.events.slice(index));
}

export interface Correction {
  readonly match: Match;
  /** How many later events no longer fit, and are left out of `match`. */
  readonly dropped: number;
  /** Why the first of them does not fit. */
  readonly refused: Refused | null;
}

/** The screen throws among `before` that `after` does not repeat, face for face and in order. */
function changedThrows(
  record: GameRecord,
  before: readonly GameEvent[],
  after: readonly GameEvent[],
): GameEvent[] {
  const onScreen = (event: GameEvent): boolean => isScreenThrow(record, event);
  const repeated = after.filter(onScreen);
  return before
    .filter(onScreen)
    .filter((event, index) => JSON.stringify(event) !== JSON.stringify(repeated[index]));
}

/** Puts `events` in place of a span and keeps as much later play as fits. Throws if they are not legal there. */
export function correct(match: Match, { from, to }: Span, events: readonly GameEvent[]): Correction {
  const old = match.record.events;
  const corrected = playAll(rewind(match, from), events);
  const kept = playWhileLegal(corrected, old.slice(to));
  const firstDropped = to + kept.match.log.length - corrected.log.length;
  const removed = [
    ...changedThrows(match.record, old.slice(from, to), corrected.record.events.slice(from)),
    ...old.slice(firstDropped),
  ];
  return {
    match: markIfThrowRemoved(kept.match, removed),
    dropped: old.length - firstDropped,
    refused: kept.refused,
  };
}
