import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { coachText } from '../../text/web/coach.ts';
import { notice } from '../app/Notice.tsx';
import { say } from '../app/preferences.ts';
import type { Engine } from './worker.ts';

let remote: Remote<Engine> | null = null;

/** The worker that bots, coach and review think in. It is started on first use. */
export function engine(): Remote<Engine> {
  if (remote) return remote;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    remote = null;
    notice.value = say(coachText).failed;
  });
  return (remote = wrap<Engine>(worker));
}

/** The latest answer to a question about `subject`, and whether it is about the subject as it is now. */
export function useAnswer<Subject, Answer>(
  subject: Subject,
  ask: (subject: Subject) => Promise<Answer>,
): { answer: Answer | undefined; isFresh: boolean } {
  const [latest, setLatest] = useState<{ subject: Subject; answer: Answer } | null>(null);
  useEffect(() => {
    let isWanted = true;
    void ask(subject).then((answer) => isWanted && setLatest({ subject, answer }));
    return () => {
      isWanted = false;
    };
  }, [subject]);
  return { answer: latest?.answer, isFresh: latest?.subject === subject };
}
