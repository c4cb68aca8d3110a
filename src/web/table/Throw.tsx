import { Delete, Dices } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FACES, type Dice } from '../../games/dice.ts';
import type { Match } from '../../match/match.ts';
import { thrown } from '../../match/move.ts';
import { isOver, toAct } from '../../match/position.ts';
import { isBot } from '../../match/record.ts';
import { tableText } from '../../text/web/table.ts';
import { say } from '../app/preferences.ts';
import { DiceRow, Die, unthrown } from '../ui/Die.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { nameOf } from '../ui/Token.tsx';
import { Action } from './Action.tsx';
import { useHand } from './hand.ts';

interface Props {
  readonly count: number;
  /** In place of "Throw". */
  readonly label?: ComponentChildren;
  /** Buttons to set beside the throw. */
  readonly children?: ComponentChildren;
}

export function ThrowButton({ count, label }: Props): VNode {
  const text = say(tableText);
  const { mayThrow, act } = useHand();
  return (
    <Action
      look="button large primary"
      keys={text.throwKeys}
      available={mayThrow}
      onPress={() => act({ type: 'throw', count })}
    >
      <Icon icon={Dices} /> {label ?? text.throw}
    </Action>
  );
}

/** Says what to enter, or which bot the dice are thrown for. */
export function Prompt({
  ask,
  children,
}: {
  readonly ask: string;
  readonly children?: ComponentChildren;
}): VNode {
  const text = say(tableText);
  const { match, mayThrow, botThrow } = useHand();
  const seat = toAct(match.position).at(0) ?? null;
  const bot = seat !== null && isBot(match.record, seat) && nameOf(match.record, seat);
  const forBot = bot && (botThrow === null ? text.waitFor(bot) : `${text.throwFor(bot)}. ${ask}`);
  return (
    <div class="prompt">
      <p>{!isOver(match.position) && (mayThrow && botThrow === null ? ask : forBot)}</p>
      {children}
    </div>
  );
}

/** More dice than this are shown as a count while they are entered. */
const MOST_DRAWN = 6;

/** Six faces to tap, once for each real die. */
export function FacePad({ count }: Props): VNode {
  const text = say(tableText);
  const { match, mayThrow, act } = useHand();
  const [entered, setEntered] = useState<{ dice: Dice; match: Match } | null>(null);
  const dice = entered?.match === match ? entered.dice.slice(0, count - 1) : [];

  const enter = (face: number): void => {
    const all = [...dice, face];
    setEntered(all.length < count ? { dice: all, match } : null);
    if (all.length === count) act(thrown(match.position, all));
  };
  return (
    <>
      <Prompt ask={text.tapFaces(count)}>
        {count > 1 && mayThrow && (
          <>
            {count > MOST_DRAWN && <b>{`${dice.length}/${count}`}</b>}
            <DiceRow
              dice={count > MOST_DRAWN ? dice.slice(-3) : [...dice, ...unthrown(count - dice.length)]}
            />
            <IconButton
              icon={Delete}
              label={text.erase}
              keys="Backspace"
              unavailable={dice.length === 0}
              onClick={() => setEntered({ dice: dice.slice(0, -1), match })}
            />
          </>
        )}
      </Prompt>
      <div class="faces">
        {FACES.map((face) => (
          <Action
            key={face}
            look="die-button"
            keys={String(face)}
            available={mayThrow}
            onPress={() => enter(face)}
          >
            <Die face={face} spoken />
          </Action>
        ))}
      </div>
    </>
  );
}

/** The bottom of the table when a throw is next: a button, or faces to tap for real dice. */
export function ThrowControls({ count, label, children }: Props): VNode {
  const { realDice } = useHand();
  return (
    <div class="controls">
      {realDice && <FacePad count={count} />}
      <div class="actions">
        {children}
        {!realDice && <ThrowButton count={count} label={label} />}
      </div>
    </div>
  );
}
