import { wrap, type Remote } from 'comlink';
import { useMemo } from 'preact/hooks';
import { appText } from '../../text/web/app.ts';
import { notice } from '../app/Notice.tsx';
import { say } from '../app/preferences.ts';
import { useAnswer } from '../coach/engine.ts';
import type { Bench } from './worker.ts';

let remote: Remote<Bench> | undefined;

/** The lab's worker, started on first use. */
export function bench(): Remote<Bench> {
  remote ??= wrap<Bench>(
    Object.assign(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), {
      onerror() {
        remote = undefined;
        notice.value = say(appText).loadFailed;
      },
    }),
  );
  return remote;
}

/** The worker's answer for these inputs, or undefined while it works. */
export function useWorkedOut<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Answer | undefined {
  const { answer, isFresh } = useAnswer(
    useMemo(() => ask, inputs),
    (question) => question(),
  );
  return isFresh ? answer : undefined;
}
