import type { VNode } from 'preact';
import { optionsOf, rulesOf, type GameId, type GameOptions, type OptionName } from '../../games/list.ts';
import type { OptionSpec } from '../../games/options.ts';
import { optionText } from '../../text/options.ts';
import { parseWholeNumber } from '../../text/typed.ts';
import { setupText } from '../../text/web/setup.ts';
import { say } from '../app/preferences.ts';
import { Choice, Switch } from '../ui/Choice.tsx';
import { NumberField, Stepper } from '../ui/Field.tsx';
import {
  changeDraft,
  changeOption,
  draft,
  draftName,
  draftValue,
  maxLaps,
  seatsFor,
  type DraftValue,
} from './draft.ts';
import { PayTableField } from './PayTableField.tsx';

interface Props {
  readonly game: GameId;
  /** A room's players are not known yet. */
  readonly forRoom?: boolean;
  /** The options as checked, or null while the form has a fault. */
  readonly options: GameOptions | null;
}

interface OptionProps extends Props {
  readonly name: OptionName;
  readonly spec: OptionSpec;
}

function Option({ game, forRoom, options, name, spec }: OptionProps): VNode | null {
  const text = say(setupText);
  const { labels, values, unevenBank } = say(optionText);
  const seats = seatsFor(game);
  const label = labels[name];
  const value = draftValue(game, name, spec);
  const change = (next: DraftValue): void => changeOption(game, name, next);

  switch (spec.kind) {
    case 'number':
      return (
        <NumberField
          label={spec.presets ? text.otherValue(label) : label}
          range={spec}
          value={Array.isArray(value) ? '' : String(value)}
          onInput={change}
        />
      );
    case 'laps':
      return (
        <div class="switch">
          <span>
            {text.laps}{' '}
            {!forRoom && <small class="help">{text.lapsHelp(Number(value) * seats.length)}</small>}
          </span>
          <Stepper
            label={text.laps}
            value={Number(value)}
            range={{ min: 1, max: maxLaps(game, spec) }}
            onChange={change}
          />
        </div>
      );
    case 'choice':
      return (
        <div class="stack close">
          <Choice
            label={label}
            choices={spec.values.map((own) => [own, values[own]])}
            value={value}
            onChange={change}
          />
          <p class="warning" role="status">
            {value === 'fixed' && unevenBank.fixed}
          </p>
        </div>
      );
    case 'flag':
      return <Switch label={label} checked={value === true} onChange={change} />;
    case 'pay-table':
      return (
        <PayTableField
          tables={spec.values}
          value={value}
          options={options && 'payout' in options ? options : null}
          onChange={change}
        />
      );
    case 'seat':
      if (forRoom) return null;
      return (
        <label class="field">
          <span class="label">{label}</span>
          <select
            value={typeof value === 'number' ? value : ''}
            onChange={(event) => change(parseWholeNumber(event.currentTarget.value))}
          >
            <option value="">{text.rollOff}</option>
            {seats.map((_, seat) => (
              <option key={seat} value={seat}>
                {draftName(game, seat)}
              </option>
            ))}
          </select>
        </label>
      );
  }
}

function Presets({ game, name, spec }: OptionProps): VNode | null {
  const value = draftValue(game, name, spec);
  if (spec.kind !== 'number' || !spec.presets || Array.isArray(value)) return null;
  const chosen = parseWholeNumber(String(value));
  const shown = chosen === null || spec.presets.includes(chosen) ? spec.presets : [...spec.presets, chosen];
  return (
    <Choice
      label={say(optionText).labels[name]}
      choices={shown.map((number) => [number, number])}
      value={chosen}
      onChange={(number) => changeOption(game, name, number)}
    />
  );
}

/** What sets a game's length and odds is in plain view; the rest are house rules. */
function isHouseRule({ kind }: OptionSpec): boolean {
  return kind !== 'laps' && kind !== 'pay-table';
}

export function AllPresets(props: Props): VNode {
  return (
    <>
      {optionsOf(props.game).map(([name, spec]) => (
        <Presets key={name} {...props} name={name} spec={spec} />
      ))}
    </>
  );
}

export function MainOptions(props: Props): VNode | null {
  const main = optionsOf(props.game).filter(([, spec]) => !isHouseRule(spec));
  if (main.length === 0) return null;
  return (
    <div class="card stack">
      {main.map(([name, spec]) => (
        <Option key={name} {...props} name={name} spec={spec} />
      ))}
    </div>
  );
}

export function HouseRules(props: Props): VNode {
  const text = say(setupText);
  return (
    <details class="card">
      <summary>{text.houseRules}</summary>
      <div class="stack">
        {rulesOf(props.game).unit === 'points' && (
          <Switch
            label={text.skull}
            checked={draft.value.skull}
            onChange={(skull) => changeDraft({ skull })}
          />
        )}
        {optionsOf(props.game).map(
          ([name, spec]) => isHouseRule(spec) && <Option key={name} {...props} name={name} spec={spec} />,
        )}
      </div>
    </details>
  );
}
