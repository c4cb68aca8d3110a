import type { VNode } from 'preact';
import { SIC_BO_BETS } from '../../../games/sic-bo-bets.ts';
import type { SicBoState, Slip } from '../../../games/sic-bo.ts';
import { betName } from '../../../text/sic-bo-bets.ts';
import { sicBoText } from '../../../text/web/sic-bo.ts';
import { language, say } from '../../app/preferences.ts';
import { Stepper } from '../../ui/Field.tsx';
import { RoundEditor } from '../RoundEditor.tsx';
import type { EditorProps } from '../view.ts';

/** The slip with `chips` more on a field, or fewer. A field left with none is struck. */
export function withChips(slip: Slip, on: string, chips: number): Slip {
  const named = slip.some((bet) => bet.on === on) ? slip : [...slip, { on, stake: 0 }];
  return named
    .map((bet) => (bet.on === on ? { on, stake: bet.stake + chips } : bet))
    .filter(({ stake }) => stake > 0);
}

export function SlipEditor(props: EditorProps): VNode {
  const { maxStake } = (props.match.position.state as SicBoState).options;
  return (
    <RoundEditor {...props}>
      {(events, change) => {
        const bet = events.filter((event) => 'bets' in event).find(({ seat }) => seat === props.entry.seat);
        if (!bet) return null;
        const add = (on: string, chips: number): void =>
          change(events.with(events.indexOf(bet), { ...bet, bets: withChips(bet.bets, on, chips) }));
        return (
          <div class="stack close">
            {bet.bets.map(({ on, stake }) => (
              <div key={on} class="switch">
                {betName(on, language.value)}
                <Stepper
                  label={betName(on, language.value)}
                  value={stake}
                  range={{ min: 0, max: maxStake }}
                  onChange={(wanted) => add(on, wanted - stake)}
                />
              </div>
            ))}
            <select
              aria-label={say(sicBoText).addBet}
              value=""
              onChange={(event) => add(event.currentTarget.value, 1)}
            >
              <option value="">{say(sicBoText).addBet}</option>
              {SIC_BO_BETS.map(({ on }) => (
                <option key={on} value={on}>
                  {betName(on, language.value)}
                </option>
              ))}
            </select>
          </div>
        );
      }}
    </RoundEditor>
  );
}
