import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly error: string | false;
  readonly onInput: (value: string) => void;
}

/** A field for several lines. */
export function Pasted({ label, placeholder, value, error, onInput }: Props): VNode {
  return (
    <div class="stack close">
      <label class="field">
        <span class="label">{label}</span>
        <textarea
          rows={3}
          spellcheck={false}
          placeholder={placeholder}
          aria-invalid={Boolean(error)}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class="error" role="status">
        {error}
      </p>
    </div>
  );
}
