import { Bot, ClipboardList, Plus, X } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesOf, type GameId } from '../../games/list.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../match/players.ts';
import { setupText } from '../../text/web/setup.ts';
import { say } from '../app/preferences.ts';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { Picture } from '../ui/Token.tsx';
import { characterChoices } from './CharacterChoice.tsx';
import { changeDraft, defaultName, draft, draftName, PERSON, type DraftSeat } from './draft.ts';
import { PasteNames } from './PasteNames.tsx';

function SeatRow({ seat, isNeeded }: { readonly seat: number; readonly isNeeded: boolean }): VNode {
  const text = say(setupText);
  const { seats } = draft.value;
  const { name, bot } = seats[seat];
  const called = draftName(seat);
  const change = (changes: Partial<DraftSeat>): void =>
    changeDraft({ seats: seats.with(seat, { name, bot, ...changes }) });
  return (
    <li class="seat">
      <Picture seat={seat} bot={bot} />
      <Field
        label={text.nameOf(seat + 1)}
        hideLabel
        value={name}
        placeholder={defaultName(seat)}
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
        unavailable={isNeeded}
        onClick={() => changeDraft({ seats: seats.toSpliced(seat, 1) })}
      />
      {bot && (
        <Choice
          label={text.botStyle(called)}
          hideLabel
          look="list"
          choices={characterChoices(seat)}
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
  const { seats } = draft.value;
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
          <SeatRow key={seat} seat={seat} isNeeded={seats.length <= allowed.min} />
        ))}
      </ol>
      <div class="row">
        {addButton(text.addPerson, PERSON)}
        {addButton(text.addBot, { name: '', bot: 'steady' })}
        {(rulesOf(game).tableThrows ?? seats.length > allowed.max) && (
          <button type="button" class="button" onClick={() => setIsPasting(true)}>
            <Icon icon={ClipboardList} /> {text.pasteNames}
          </button>
        )}
      </div>
      {isPasting && <PasteNames allowed={allowed} onClose={() => setIsPasting(false)} />}
    </section>
  );
}
