import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Range } from '../../games/rules.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../match/players.ts';
import { isAmbiguous, namesIn } from '../../text/name-list.ts';
import { setupText } from '../../text/web/setup.ts';
import { say } from '../app/preferences.ts';
import { Switch } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { changeDraft } from './draft.ts';

function faultIn(names: readonly string[], { min, max }: Range): string | null {
  const text = say(setupText);
  if (names.length < min || names.length > max) return text.playerCount(min, max, names.length);
  const long = names.find((name) => cleanName(name) === null);
  return long ? `${long.slice(0, MAX_NAME_LENGTH)}…: ${text.badName(MAX_NAME_LENGTH)}` : null;
}

export function PasteNames({
  allowed,
  onClose,
}: {
  readonly allowed: Range;
  readonly onClose: () => void;
}): VNode {
  const text = say(setupText);
  const [pasted, setPasted] = useState('');
  const [wholeLines, setWholeLines] = useState(false);
  const ambiguous = isAmbiguous(pasted);
  const names = namesIn(pasted, ambiguous && wholeLines);
  const fault = faultIn(names, allowed);
  const use = (): void => {
    changeDraft({ seats: names.map((name) => ({ name, bot: null })) });
    onClose();
  };
  return (
    <Dialog title={text.pasteNames} onClose={onClose}>
      <label class="field">
        <span class="help">{text.pasteHelp}</span>
        <textarea
          rows={6}
          autofocus
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {ambiguous && (
        <Switch
          label={text.wholeLines}
          help={text.wholeLinesHelp}
          checked={wholeLines}
          onChange={setWholeLines}
        />
      )}
      <p class="error" role="status">
        {names.length > 0 && fault}
      </p>
      {!fault && (
        <ol class="pasted-names">
          {names.map((name, index) => (
            <li key={index}>{name}</li>
          ))}
        </ol>
      )}
      <button type="button" class="button primary" disabled={fault !== null} onClick={use}>
        {text.useNames(names.length)}
      </button>
    </Dialog>
  );
}
