import { useEffect, useState } from 'preact/hooks';
import { readSettings, writeSettings, type Settings } from './settings.ts';

/** Safari refuses an address that is rewritten as often as a slider moves. */
const SETTLE_MS = 150;

export interface Adjustable<Values> {
  readonly values: Values;
  readonly change: (changes: Partial<Values>) => void;
}

export interface Addressed<Values> extends Adjustable<Values> {
  /** The whole address of the experiment as it is set now. */
  readonly link: string;
  /** What could not be used in the address that it was opened with. */
  readonly faults: readonly string[];
}

export function linkWith(query: string): string {
  return location.href.replace(/\?[^#]*$/, '') + query;
}

/** Settings that start from the address and are kept in it. */
export function useSettings<Values>(settings: Settings<Values>): Addressed<Values> {
  const [{ values, faults }, setState] = useState(() => readSettings(settings, location.hash));
  const link = linkWith(writeSettings(settings, values));
  useEffect(() => {
    const before = location.href;
    // A faulty address stays until something is changed, so that it can be mended.
    if (faults.length > 0) return undefined;
    const timer = setTimeout(() => {
      if (location.href === before) history.replaceState(history.state, '', link);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link, faults]);
  return {
    values,
    faults,
    link,
    change: (changes) => setState((state) => ({ values: { ...state.values, ...changes }, faults: [] })),
  };
}
