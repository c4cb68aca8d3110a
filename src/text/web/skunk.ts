import type { Wording } from '../language.ts';

const nb = {
  roundTotal: 'Rundesum',
  stands: 'står',
  sits: 'sitter',
  standing: (count: number, all: number) => `${count} av ${all} står`,
  allStand: 'Alle står. Kast terningene!',
  tapToSit: 'Trykk på dem som setter seg, og kast igjen.',
  sat: (name: string) => `Når satte ${name} seg?`,
  afterThrow: (number: number) => `Etter kast ${number}`,
  stayed: 'Ble stående',
};

const en: typeof nb = {
  roundTotal: 'Round total',
  stands: 'standing',
  sits: 'sitting',
  standing: (count, all) => `${count} of ${all} standing`,
  allStand: 'Everybody stands. Throw the dice!',
  tapToSit: 'Tap those who sit down, and throw again.',
  sat: (name) => `When did ${name} sit down?`,
  afterThrow: (number) => `After throw ${number}`,
  stayed: 'Stayed standing',
};

export const skunkText: Wording<typeof nb> = { nb, en };
