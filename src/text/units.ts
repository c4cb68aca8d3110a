import { counted } from './format.ts';
import type { Wording } from './language.ts';

type Units = Record<'points' | 'chips' | 'dice' | 'hits' | 'rounds' | 'throws', (count: number) => string>;

export const units: Wording<Units> = {
  nb: {
    points: (count) => counted(count, 'poeng', 'poeng'),
    chips: (count) => counted(count, 'sjetong', 'sjetonger'),
    dice: (count) => counted(count, 'terning', 'terninger'),
    hits: (count) => counted(count, 'treff', 'treff'),
    rounds: (count) => counted(count, 'runde', 'runder'),
    throws: (count) => counted(count, 'kast', 'kast'),
  },
  en: {
    points: (count) => counted(count, 'point', 'points'),
    chips: (count) => counted(count, 'chip', 'chips'),
    dice: (count) => counted(count, 'die', 'dice'),
    hits: (count) => counted(count, 'hit', 'hits'),
    rounds: (count) => counted(count, 'round', 'rounds'),
    throws: (count) => counted(count, 'throw', 'throws'),
  },
};
