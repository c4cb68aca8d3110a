import { Bot, ClipboardList, Plus, X } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesOf, type GameId } from '../../games/list.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../match/players.ts';
import { childrenText } from '../../text/web/children.ts';
import { setupText } from '../../text/web/setup.ts';
import { say } from '../app/preferences.ts';
import { Choice, Switch } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { Picture } from '../ui/Token.tsx';
import { characterChoices } from './CharacterChoice.tsx';
import {
  botAt,
  changeDraft,
  defaultName,
  draft,
  draftName,
  isChildrensDraft,
  PERSON,
  seatsFor,
  type DraftSeat,
} from './draft.ts';
import { PasteNames } from './PasteNames.tsx';

/** With more players than this, a pasted list is the quicker way to change them. */
const FEW = 6;

function SeatRow({ game, seat }: { readonly game: GameId; readonly seat: number }): VNode {
  const text = say(setupText);
  const { seats } = draft.value;
  const { name, addsUp = false } = seats[seat];
  const bot = botAt(game, seat);
  const isForChildren = isChildrensDraft(game);
  const called = draftName(game, seat);
  const change = (changes: Partial<DraftSeat>): void =>
    changeDraft({ seats: seats.with(seat, { ...seats[seat], ...changes }) });
  return (
    <li class="seat">
      <Picture seat={seat} bot={bot} />
      <Field
        label={text.nameOf(seat + 1)}
        hideLabel
        value={name}
        placeholder={defaultName(game, seat)}
        error={cleanName(called) === null ? text.badName(MAX_NAME_LENGTH) : null}
        onInput={(name) => change({ name })}
      />
      <IconButton
        icon={Bot}
        label={text.isBot(called)}
        pressed={bot !== null}
        onClick={() => change({ bot: bot ? null : 'steady' })}
      />
      <IconButton
        icon={X}
        label={text.remove(called)}
        unavailable={seats.length <= rulesOf(game).players.min}
        onClick={() => changeDraft({ seats: seatsFor(game).toSpliced(seat, 1) })}
      />
      {isForChildren && !bot && (
        <Switch label={say(childrenText).addsUp} checked={addsUp} onChange={(addsUp) => change({ addsUp })} />
      )}
      {bot && !isForChildren && (
        <Choice
          label={text.botStyle(called)}
          hideLabel
          look="list"
          choices={characterChoices(game, seat)}
          value={bot}
          onChange={(bot) => change({ bot })}
        />
      )}
    </li>
  );
}

export function Seats({ game }: { readonly game: GameId }): VNode {
  const text = say(setupText);
  const [isPasting, setIsPasting] = useState(false);
  const seats = seatsFor(game);
  const allowed = rulesOf(game).players;
  const addButton = (label: string, seat: DraftSeat): VNode => (
    <button
      type="button"
      class="button"
      aria-label={text.add(label)}
      disabled={seats.length >= allowed.max}
      onClick={() => changeDraft({ seats: [...seats, seat] })}
    >
      <Icon icon={Plus} /> {label}
    </button>
  );
  return (
    <section class="card stack">
      <h2>{text.players}</h2>
      <ol class="stack close">
        {seats.map((_, seat) => (
          <SeatRow key={seat} game={game} seat={seat} />
        ))}
      </ol>
      <div class="row">
        {addButton(text.addPerson, PERSON)}
        {addButton(text.addBot, { name: '', bot: 'steady' })}
        {(rulesOf(game).tableThrows ?? seats.length > FEW) && (
          <button type="button" class="button" onClick={() => setIsPasting(true)}>
            <Icon icon={ClipboardList} /> {text.pasteNames}
          </button>
        )}
      </div>
      {isPasting && <PasteNames allowed={allowed} onClose={() => setIsPasting(false)} />}
    </section>
  );
}
