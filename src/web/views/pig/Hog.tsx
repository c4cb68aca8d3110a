import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findFact } from '../../../games/facts.ts';
import type { PigState } from '../../../games/pig-family.ts';
import { hog } from '../../../games/pig-variants.ts';
import { chanceOfNoOne } from '../../../odds/throws.ts';
import { format } from '../../../text/format.ts';
import { pigText } from '../../../text/web/pig.ts';
import { say } from '../../app/preferences.ts';
import { useHand } from '../../table/hand.ts';
import { Lanes } from '../../table/Lanes.tsx';
import { Stage } from '../../table/Stage.tsx';
import { FacePad, ThrowButton } from '../../table/Throw.tsx';
import { DiceRow, onesAreBad, unthrown } from '../../ui/Die.tsx';
import { Stepper } from '../../ui/Field.tsx';
import { latest } from '../latest.ts';
import type { BoardProps, View } from '../view.ts';
import { PigEditor, targetNote, TurnTotal, WholePigTurn } from './parts.tsx';

const FIRST_COUNT = 3;

/** The number of dice starts from the player's last choice. */
function Controls({ state }: BoardProps<PigState>): VNode {
  const text = say(pigText);
  const { match, seats, realDice, botThrow } = useHand();
  const range = hog.variant.dice(state.options);
  const last = match.record.events.findLast(
    (event) => event.type === 'roll' && 'seat' in event && event.seat === state.seat,
  );
  const [chosen, setChosen] = useState<{ count: number; seat: number } | null>(null);
  const usual = last?.type === 'roll' ? last.dice.length : Math.min(FIRST_COUNT, range.max);
  const count = botThrow ?? (chosen?.seat === state.seat ? chosen.count : usual);
  const risk = 1 - chanceOfNoOne(count).valueOf();
  return (
    <div class="controls">
      <div class="hog-choice" inert={seats.length === 0}>
        <Stepper
          label={text.diceCount}
          value={count}
          range={range}
          onChange={(count) => setChosen({ count, seat: state.seat })}
        />
        <p aria-live={seats.length > 0 ? 'polite' : 'off'}>
          {text.risk(say(format).percent(risk, risk > 0.99 ? 1 : 0))}
          <span class="track">
            <span style={{ width: `${100 * risk}%` }} />
          </span>
        </p>
      </div>
      {realDice && <FacePad count={count} />}
      <div class="actions">
        {realDice ? (
          <WholePigTurn state={state} />
        ) : (
          <ThrowButton count={count} label={text.throwDice(count)} />
        )}
      </div>
    </div>
  );
}

function Board({ state }: BoardProps<PigState>): VNode {
  const { facts, throws } = latest(useHand().match, 'banked', 'busted');
  const last = throws.at(-1);
  const dice = last?.dice ?? unthrown(1);
  const columns = Math.ceil(Math.sqrt(dice.length * 1.2));
  return (
    <>
      <Lanes target={state.options.target} seat={state.seat} turnTotal={0} />
      <Stage seat={state.seat} note={targetNote(state)} look={findFact('busted', facts) && 'bust'}>
        <div class="hog-throw" style={{ '--columns': columns, '--rows': Math.ceil(dice.length / columns) }}>
          <DiceRow dice={dice} toneOf={onesAreBad} throwNumber={last?.number} />
          <TurnTotal state={state} facts={facts} />
        </div>
      </Stage>
      <Controls state={state} />
    </>
  );
}

export const view: View<PigState> = { Board, Editor: PigEditor };
