import './summary.css';
import type { VNode } from 'preact';
import type { Match } from '../../match/match.ts';
import { format } from '../../text/format.ts';
import { storageText } from '../../text/web/storage.ts';
import { say } from '../app/preferences.ts';
import { Name, Token } from '../ui/Token.tsx';

const MOST_SHOWN = 4;

/** The leading players and their scores, on one or two lines. */
export function GameSummary({ match }: { readonly match: Match }): VNode {
  const { scores } = match.position.state;
  const seats = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  return (
    <span class="summary">
      {seats.slice(0, MOST_SHOWN).map((seat) => (
        <span key={seat}>
          <Token record={match.record} seat={seat} />
          <Name record={match.record} seat={seat} /> <b>{say(format).number(scores[seat])}</b>{' '}
        </span>
      ))}
      {seats.length > MOST_SHOWN && <span>{say(storageText).others(seats.length - MOST_SHOWN)}</span>}
    </span>
  );
}
