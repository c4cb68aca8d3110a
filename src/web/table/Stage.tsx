import { FastForward } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import type { Fact } from '../../games/facts.ts';
import type { Seat } from '../../games/seats.ts';
import type { Match } from '../../match/match.ts';
import { isOver } from '../../match/position.ts';
import type { GameRecord } from '../../match/record.ts';
import { narrate } from '../../text/narration.ts';
import { appText } from '../../text/web/app.ts';
import { tableText } from '../../text/web/table.ts';
import { language, prefer, preferences, say } from '../app/preferences.ts';
import { Coach } from '../coach/Coach.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { nameOf, Token } from '../ui/Token.tsx';
import { useHand } from './hand.ts';

/** Whether a fact says more than the dice and the figures on the table already do. */
function needsWords(fact: Fact): boolean {
  if (fact.type === 'gained') return fact.bonus !== null;
  if (fact.type === 'paid') return fact.to !== 'pot';
  return !['rolled', 'hit', 'kept'].includes(fact.type);
}

export function wordsFor(facts: readonly Fact[], record: GameRecord): string {
  return narrate(facts.filter(needsWords), record.players, language.value).join(' ');
}

/** What the last event brought about, in words. */
export function lastWords({ log, record }: Match, isTold: (fact: Fact) => boolean = () => true): string {
  return wordsFor(log.at(-1)?.facts.filter(isTold) ?? [], record);
}

interface Props {
  /** Whose turn it is; null where it is everybody's. */
  readonly seat: Seat | null;
  /** The target, the round or the like. */
  readonly note: ComponentChildren;
  readonly caption?: string;
  readonly look?: string;
  readonly children: ComponentChildren;
}

/** The middle of the table, where the dice land. */
export function Stage({ seat, note, caption, look, children }: Props): VNode {
  const { match, room } = useHand();
  const { record, position } = match;
  const { fastBots, coach } = preferences.value;
  return (
    <div class={`stage ${look ?? ''}`}>
      <div class="stage-header">
        {seat !== null && !isOver(position) && (
          <h2 key={seat} class="whose-turn">
            <Token record={record} seat={seat} />
            <span class="name">
              {seat === room?.seat ? say(tableText).yourTurn : say(tableText).turnOf(nameOf(record, seat))}
            </span>
          </h2>
        )}
        <span class="stage-note">{note}</span>
        {!room && record.players.some(({ bot }) => bot) && (
          <IconButton
            icon={FastForward}
            label={say(appText).fastBots}
            pressed={fastBots}
            onClick={() => prefer({ fastBots: !fastBots })}
          />
        )}
      </div>
      <div class="stage-middle">{children}</div>
      <p class="caption">
        <span>{caption ?? lastWords(match)}</span>
      </p>
      {!room && coach && <Coach />}
    </div>
  );
}

export function roundNote({
  roundsPlayed,
  options,
}: {
  roundsPlayed: number;
  options: { rounds: number };
}): string {
  return say(tableText).round(Math.min(roundsPlayed + 1, options.rounds), options.rounds);
}
