import { Minus, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Range } from '../../games/rules.ts';
import { parseWholeNumber } from '../../text/typed.ts';
import { appText } from '../../text/web/app.ts';
import { say } from '../app/preferences.ts';
import { IconButton } from './Icon.tsx';

interface FieldProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: string;
  readonly placeholder?: string;
  readonly error?: string | null;
  readonly inputMode?: 'numeric' | 'decimal' | 'none';
  readonly autofocus?: boolean;
  readonly onInput: (value: string) => void;
}

export function Field(props: FieldProps): VNode {
  const { label, hideLabel, value, placeholder, error, inputMode, autofocus, onInput } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : 'label'}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        inputMode={inputMode}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        autofocus={autofocus}
        value={value}
        placeholder={placeholder}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <p id={`${id}-error`} class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** The typed number, or null unless it is a whole number in the range. */
export function numberIn(typed: string, { min, max }: Range): number | null {
  const number = parseWholeNumber(typed);
  return number !== null && number >= min && number <= max ? number : null;
}

/** Keeps what was typed, so a slip can be mended, and says what is wrong with it. */
export function NumberField({ range, ...props }: FieldProps & { readonly range: Range }): VNode {
  const error = numberIn(props.value, range) === null ? say(appText).wholeNumber(range.min, range.max) : null;
  return <Field {...props} inputMode="numeric" error={error} />;
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly range: Range;
  /** While it is somebody else's to set. */
  readonly inert?: boolean;
  readonly onChange: (value: number) => void;
}

/** A small number that is tapped up and down, or typed. */
export function Stepper({ label, value, range, inert, onChange }: StepperProps): VNode {
  const text = say(appText);
  const [typed, setTyped] = useState<string | null>(null);
  // What is typed counts at once, since the button beside it may be pressed without leaving the field.
  const take = (next: string): void => {
    const number = parseWholeNumber(next);
    const taken = Math.min(range.max, Math.max(range.min, number ?? value));
    setTyped(number === null || number < range.min ? next : null);
    onChange(taken);
  };
  const stepTo = (next: number): void => {
    setTyped(null);
    onChange(next);
  };
  return (
    <div class="stepper" inert={inert}>
      <IconButton
        icon={Minus}
        label={text.fewer(label)}
        keys="-"
        unavailable={value <= range.min}
        onClick={() => stepTo(value - 1)}
      />
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => take(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
      <IconButton
        icon={Plus}
        label={text.more(label)}
        keys="+"
        unavailable={value >= range.max}
        onClick={() => stepTo(value + 1)}
      />
      <span class="unseen" aria-live="polite">
        {value}
      </span>
    </div>
  );
}
