import { useEffect, useMemo } from 'preact/hooks';
import { strategyOf } from '../../bots/characters.ts';
import { botFor, findBot } from '../../bots/list.ts';
import { nextBotMove } from '../../bots/next-move.ts';
import { findFact } from '../../games/facts.ts';
import { rulesOf } from '../../games/list.ts';
import type { Match } from '../../match/match.ts';
import { seatOf } from '../../match/event.ts';
import { thrown, type Move } from '../../match/move.ts';
import { liveRandom } from '../../match/random.ts';
import { usesRealDice } from '../../match/record.ts';
import { preferences } from '../app/preferences.ts';
import { changesElsewhere } from '../storage/games.ts';
import { openDialogs } from '../ui/Dialog.tsx';

const MOVE_MS = 1000;
const QUICK_MOVE_MS = 500;
const SETTLEMENT_MS = 1500;
const FAST_FORWARD = 5;

function botMove({ record, position }: Match): Move | null {
  const { game, players, meta } = record;
  // An imported game may name a bot that this version lacks.
  const bots = players.map(({ bot }) =>
    bot === undefined ? null : (findBot(game, bot) ?? botFor(game, strategyOf('steady', game))),
  );
  return meta?.abandoned ? null : nextBotMove(position, bots, liveRandom);
}

function delayOf({ record, log }: Match, move: Move): number {
  const readingMs = findFact('paid', log.at(-1)?.facts ?? []) ? SETTLEMENT_MS : 0;
  const isQuick = move.type === 'sit' || (move.type === 'throw' && rulesOf(record.game).throwsInRuns);
  return (readingMs + (isQuick ? QUICK_MOVE_MS : MOVE_MS)) / (preferences.value.fastBots ? FAST_FORWARD : 1);
}

export interface BotTurn {
  /** Whether a bot is about to move. */
  readonly isMoving: boolean;
  /** How many real dice people must throw for it. */
  readonly realThrow: number | null;
}

/** Makes the bots' moves at a pace that people can follow, while the table is in view. */
export function useBots(match: Match, isPaused: boolean, play: (move: Move) => void): BotTurn {
  const move = useMemo(() => botMove(match), [match]);
  const needsPeople =
    move?.type === 'throw' && usesRealDice(match.record, seatOf(thrown(match.position, [])));
  const waits = (isPaused && !preferences.value.fastBots) || openDialogs.value > 0 || document.hidden;

  useEffect(() => {
    if (!move || needsPeople || waits) return undefined;
    const timer = setTimeout(() => play(move), delayOf(match, move));
    return () => clearTimeout(timer);
  }, [match, waits, changesElsewhere.value]);

  return { isMoving: move !== null && !needsPeople, realThrow: needsPeople ? move.count : null };
}
