import { Copy } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { labText } from '../../text/lab/lab.ts';
import { say } from '../app/preferences.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';

/** A longer link makes a code too fine to scan from a projector. */
const LONGEST_IN_CODE = 1000;

function Code({ link }: { readonly link: string }): VNode {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="lab-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say(labText).code}>
      <path d={squares.join('')} />
    </svg>
  );
}

interface Props {
  readonly title: string;
  readonly link: string;
  readonly onClose: () => void;
}

export function ShareDialog({ title, link, onClose }: Props): VNode {
  const text = say(labText);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(text.copied);
    } catch {
      // A page served over plain HTTP has no clipboard.
      setOutcome(text.copyByHand);
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {link.length <= LONGEST_IN_CODE && <Code link={link} />}
      <label class="field">
        <span class="label">{text.link}</span>
        <input ref={field} type="text" readOnly value={link} />
      </label>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <p class="warning">{text.onlyHere}</p>}
      <button type="button" class="button primary" onClick={() => void copy()}>
        <Icon icon={Copy} /> {text.copy}
      </button>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}
