import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../games/seats.ts';
import { tableText } from '../../text/web/table.ts';
import { say } from '../app/preferences.ts';
import { Stepper } from '../ui/Field.tsx';
import { Action } from './Action.tsx';
import { useHand } from './hand.ts';

interface Props {
  readonly seat: Seat;
  readonly limit: number;
  readonly onBet: (stake: number) => void;
}

/** A stake and the button that bets it. It starts from the player's last stake. */
export function Bet({ seat, limit, onBet }: Props): VNode {
  const text = say(tableText);
  const { match, seats } = useHand();
  const last = match.record.events.findLast((event) => 'stake' in event && event.seat === seat);
  const [wanted, setWanted] = useState(last && 'stake' in last ? last.stake : 1);
  const stake = Math.min(wanted, limit);
  return (
    <div class="actions">
      <Stepper
        label={text.stake}
        value={stake}
        range={{ min: 1, max: limit }}
        inert={!seats.includes(seat)}
        onChange={setWanted}
      />
      <Action
        look="button large primary"
        keys="Space B"
        available={seats.includes(seat)}
        onPress={() => onBet(stake)}
      >
        <span class="chip" /> {text.bet} {stake}
      </Action>
    </div>
  );
}
