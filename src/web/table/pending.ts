import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Match } from '../../match/match.ts';
import { decisionOf } from '../../rooms/decision.ts';
import { useHand } from './hand.ts';

/** Dice or chips that are put down but not yet played. They outlast others' moves and a look at the rules. */
const pending = signal<{ decision: string; owner: string | null; items: readonly unknown[] } | null>(null);

function nameOfDecision(match: Match): string {
  const { game, meta } = match.record;
  return `${game} ${meta?.startedAt} ${decisionOf(match)}`;
}

/** `owner` tells apart those who can have something pending in one decision; null is nobody. */
export function usePending<Item>(owner: string | null): [readonly Item[], (items: readonly Item[]) => void] {
  const decision = nameOfDecision(useHand().match);
  const now = pending.value;
  // Once it is another's turn, what the last one put down has been played.
  useEffect(() => {
    if (now && (now.decision !== decision || (owner !== null && now.owner !== owner))) pending.value = null;
  }, [decision, owner]);
  return [
    now?.decision === decision && now.owner === owner ? (now.items as Item[]) : [],
    (items) => (pending.value = { decision, owner, items }),
  ];
}

export function hasPending(match: Match): boolean {
  return pending.value?.decision === nameOfDecision(match) && pending.value.items.length > 0;
}

export function takeBackPending(): void {
  pending.value &&= { ...pending.value, items: pending.value.items.slice(0, -1) };
}
