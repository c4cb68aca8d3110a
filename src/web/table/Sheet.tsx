import './sheet.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { rulesOf } from '../../games/list.ts';
import type { Seat } from '../../games/seats.ts';
import type { Match } from '../../match/match.ts';
import { sheet, type SheetEntry } from '../../match/sheet.ts';
import { format } from '../../text/format.ts';
import { tableText } from '../../text/web/table.ts';
import { say } from '../app/preferences.ts';
import { Die } from '../ui/Die.tsx';
import { Name, nameOf, Token } from '../ui/Token.tsx';
import type { Cell, View } from '../views/view.ts';

/** A very long game shows its latest rounds first, so that a tap stays quick. */
const ROUNDS_AT_A_TIME = 50;

function Entry({ entry, signs }: { readonly entry: SheetEntry; readonly signs: boolean }): VNode {
  const { number, signed } = say(format);
  const { change, total, mark, result } = entry;
  return (
    <>
      <span class={mark || change < 0 ? 'change lost' : 'change'}>
        {result !== null && <i>{result} </i>}
        {mark && <Die face={1} tone="bad" />}
        {mark === 'wipeout' && <Die face={1} tone="bad" />}
        {mark && <span class="unseen">{say(tableText)[mark]} </span>}
        {mark !== 'wipeout' && (signs || change > 0 ? signed(change) : 0)}
      </span>{' '}
      <b>{number(total)}</b>
    </>
  );
}

interface Props {
  readonly match: Match;
  readonly view: View;
  readonly onCorrect?: (cell: Cell) => void;
}

export function Sheet({ match, view, onCorrect }: Props): VNode {
  const text = say(tableText);
  const { record, position } = match;
  const rows = useMemo(() => sheet(match), [match]);
  const [mostShown, setMostShown] = useState(ROUNDS_AT_A_TIME);
  const scroller = useRef<HTMLDivElement>(null);
  const columns = view.roundColumns?.(position.state);
  useEffect(() => {
    if (!columns) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [rows.length]);

  const seats = [...record.players.keys()];
  const rounds = [...(columns ?? rows).keys()].slice(-mostShown);
  const player = (seat: Seat, scope: 'row' | 'col'): VNode => (
    <th key={seat} scope={scope} class="sheet-player">
      <span>
        <Token record={record} seat={seat} />
        <Name record={record} seat={seat} />
      </span>
    </th>
  );
  const total = (seat: Seat): VNode => (
    <td key={seat} class="sheet-total">
      {say(format).number(position.state.scores[seat])}
    </td>
  );
  const cell = (round: number, seat: Seat): VNode => {
    const row = rows.at(round);
    const entry = row?.entries[seat];
    if (!row || !entry) return <td />;
    const shown = <Entry entry={entry} signs={rulesOf(record.game).unit === 'chips'} />;
    if (!onCorrect || !(view.correctsRounds ?? entry.turn))
      return (
        <td>
          <div>{shown}</div>
        </td>
      );
    return (
      <td>
        <button type="button" onClick={() => onCorrect({ round, row, entry })}>
          <span class="unseen">{text.correct(text.entry(nameOf(record, seat), round + 1))}, </span>
          {shown}
        </button>
      </td>
    );
  };

  const byRound = (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{text.roundColumn}</span>
          </th>
          {seats.map((seat) => player(seat, 'col'))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round) => (
          <tr key={round}>
            <th scope="row">{round + 1}</th>
            {seats.map((seat) => cell(round, seat))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" aria-label={text.total}>
            =
          </th>
          {seats.map(total)}
        </tr>
      </tfoot>
    </table>
  );
  const byPlayer = columns && (
    <table class="by-player">
      <thead>
        <tr>
          {[text.playerColumn, ...columns, text.total].map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat}>
            {player(seat, 'row')}
            {rounds.map((round) => cell(round, seat))}
            {total(seat)}
          </tr>
        ))}
      </tbody>
    </table>
  );

  return (
    <>
      <div ref={scroller} class="sheet" role="region" aria-label={text.sheet} tabIndex={0}>
        {rows.length > mostShown && (
          <button type="button" class="button" onClick={() => setMostShown(2 * mostShown)}>
            {text.earlierRounds}
          </button>
        )}
        {byPlayer ?? byRound}
      </div>
      <p class="help">{rows.length === 0 ? text.emptySheet : onCorrect && text.sheetHelp}</p>
    </>
  );
}
