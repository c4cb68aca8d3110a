import { CirclePause, Download, Flag, Pencil, Trash2, type IconNode } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesOf } from '../../games/list.ts';
import { bankIsShared } from '../../games/purse.ts';
import type { Seat } from '../../games/seats.ts';
import { play, withMeta, withPlayer, type Match } from '../../match/match.ts';
import { allows, isOver } from '../../match/position.ts';
import { optionText } from '../../text/options.ts';
import { appText } from '../../text/web/app.ts';
import { storageText } from '../../text/web/storage.ts';
import { tableText } from '../../text/web/table.ts';
import { say } from '../app/preferences.ts';
import { address, replaceWith } from '../app/route.ts';
import { Settings } from '../app/Settings.tsx';
import { DeleteDialog } from '../history/DeleteDialog.tsx';
import { exportGame } from '../storage/download.ts';
import { Confirm, Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Name, Token } from '../ui/Token.tsx';
import { PlayerDialog } from './PlayerDialog.tsx';

interface Props {
  readonly id: string;
  readonly match: Match;
  readonly change: (make: (match: Match) => Match | null) => void;
  readonly onClose: () => void;
}

function EndDialog({ match, change, onClose }: Props): VNode {
  const text = say(tableText);
  const { state } = match.position;
  const isUneven = 'bank' in state && !bankIsShared(state.options, state.roundsPlayed, state.scores.length);
  const end = (): void => change((current) => (current === match ? play(match, { type: 'end' }) : null));
  return (
    <Confirm title={text.endQuestion} yes={text.end} no={text.takeUp} onYes={end} onClose={onClose}>
      <p>{text.endHelp}</p>
      {isUneven && <p class="warning">{say(optionText).unevenBank.earlyEnd}</p>}
    </Confirm>
  );
}

export function Menu(props: Props): VNode {
  const { id, match, change, onClose } = props;
  const text = say(tableText);
  const { record, position } = match;
  const [inner, setInner] = useState<Seat | 'end' | 'delete' | null>(null);
  const isPlaying = !isOver(position) && !record.meta?.abandoned;
  const item = (icon: IconNode, label: string, onClick?: () => void, help?: string): VNode => (
    <button type="button" class="menu-item" disabled={!onClick} onClick={onClick}>
      <Icon icon={icon} />
      <span>
        {label} {help && <small>{help}</small>}
      </span>
    </button>
  );
  const abandon = (): void => {
    change((current) => withMeta(current, { abandoned: true }));
    onClose();
  };

  if (inner === 'end') return <EndDialog {...props} />;
  if (inner === 'delete')
    return <DeleteDialog id={id} onDeleted={() => replaceWith(address.home)} onClose={onClose} />;
  if (inner !== null) {
    return (
      <PlayerDialog
        record={record}
        seat={inner}
        onSave={(player) => change((current) => withPlayer(current, inner, player))}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={text.menu} onClose={onClose}>
      <div>
        {isPlaying &&
          'end' in rulesOf(record.game).events &&
          (allows(position, { type: 'end' })
            ? item(Flag, text.endEarly, () => setInner('end'))
            : item(Flag, text.endEarly, undefined, text.endWhen))}
        {item(Download, say(storageText).exportGame, () => exportGame(record))}
        {isPlaying && item(CirclePause, text.abandon, abandon)}
        {item(Trash2, say(storageText).deleteGame, () => setInner('delete'))}
      </div>
      {record.meta?.throwUndone && <p class="warning">{say(storageText).throwUndone}.</p>}
      <div>
        <h3>{text.players}</h3>
        {record.players.map((_, seat) => (
          <button key={seat} type="button" class="menu-item" onClick={() => setInner(seat)}>
            <Token record={record} seat={seat} />
            <Name record={record} seat={seat} />
            <Icon icon={Pencil} />
          </button>
        ))}
      </div>
      <h3>{say(appText).settings}</h3>
      <Settings />
    </Dialog>
  );
}
