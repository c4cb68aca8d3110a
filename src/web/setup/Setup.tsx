import './setup.css';
import { BookOpen, Dices, Smartphone } from 'lucide';
import type { VNode } from 'preact';
import { rulesOf, type GameId } from '../../games/list.ts';
import { Refused } from '../../games/refusal.ts';
import { catalogue } from '../../text/catalogue.ts';
import { explain } from '../../text/refusals.ts';
import { appText } from '../../text/web/app.ts';
import { setupText } from '../../text/web/setup.ts';
import { language, say } from '../app/preferences.ts';
import { address } from '../app/route.ts';
import { CoachSwitch } from '../app/Settings.tsx';
import { Choice, Switch } from '../ui/Choice.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Page } from '../ui/Page.tsx';
import { changeDraft, draft, draftMatch, minutesToPlay } from './draft.ts';
import { AllPresets, HouseRules, MainOptions } from './Options.tsx';
import { Seats } from './Seats.tsx';
import { startGame } from './start.ts';

function DiceSource(): VNode {
  const text = say(setupText);
  const { realDice, throwForBots, seats } = draft.value;
  return (
    <div class="stack close">
      <Choice
        label={text.dice}
        choices={[
          [false, [<Icon icon={Smartphone} />, text.screenDice]],
          [true, [<Icon icon={Dices} />, text.realDice]],
        ]}
        value={realDice}
        onChange={(realDice) => changeDraft({ realDice })}
      />
      {realDice && <p class="help">{text.realDiceHelp}</p>}
      {realDice && seats.some(({ bot }) => bot) && (
        <Switch
          label={text.throwForBots}
          checked={throwForBots}
          onChange={(throwForBots) => changeDraft({ throwForBots })}
        />
      )}
    </div>
  );
}

/** A fault in a field is explained beside it, so here the field is only pointed out. */
function describeFault({ refusal }: Refused): string {
  return refusal.code === 'out-of-range' ? say(setupText).mendField : explain(refusal, language.value);
}

function showFault(): void {
  const field = document.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
}

export function Setup({ game }: { readonly game: GameId }): VNode {
  const text = say(setupText);
  const match = draftMatch(game);
  const options = match instanceof Refused ? null : match.record.options;
  const rulesLink = (
    <a class="button" href={address.rules(game)}>
      <Icon icon={BookOpen} /> {say(appText).rules}
    </a>
  );
  return (
    <Page title={say(catalogue[game]).name} extra={rulesLink}>
      <div class="card stack close">
        <DiceSource />
        <AllPresets game={game} options={options} />
      </div>
      <Seats game={game} />
      <MainOptions game={game} options={options} />
      <div class="card">
        <CoachSwitch />
      </div>
      <details class="card">
        <summary>{text.houseRules}</summary>
        <div class="stack">
          {rulesOf(game).unit === 'points' && (
            <Switch
              label={text.skull}
              checked={draft.value.skull}
              onChange={(skull) => changeDraft({ skull })}
            />
          )}
          <HouseRules game={game} options={options} />
        </div>
      </details>
      <div class="start-bar">
        <p class={match instanceof Refused ? 'error' : 'help'} role="status">
          {match instanceof Refused ? describeFault(match) : text.duration(minutesToPlay(match.record))}
        </p>
        <button
          type="button"
          class="button primary large"
          onClick={() => (match instanceof Refused ? showFault() : void startGame(match.record))}
        >
          {text.start}
        </button>
      </div>
    </Page>
  );
}
