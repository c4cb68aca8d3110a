import type { Wording } from '../language.ts';

const nb = {
  roundTotal: 'Rundesum',
  stands: 'står',
  sits: 'sitter',
  standing: (count: number, all: number) => `${count} av ${all} står`,
  allStand: 'Alle står, klare til første kast.',
  sitOrStand: 'Setter du deg, eller blir du stående?',
  sit: (points: number) => `Sett deg: +${points}`,
  youStand: 'Du står',
  youSit: 'Du sitter',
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
  allStand: 'Everybody stands, ready for the first throw.',
  sitOrStand: 'Sit down, or stay standing?',
  sit: (points) => `Sit: +${points}`,
  youStand: 'Standing',
  youSit: 'Sitting',
  tapToSit: 'Tap those who sit down, and throw again.',
  sat: (name) => `When did ${name} sit down?`,
  afterThrow: (number) => `After throw ${number}`,
  stayed: 'Stayed standing',
};

export const skunkText: Wording<typeof nb> = { nb, en };
