import { payRanges, type PayTable } from '../../games/pay-table.ts';
import { twentySixOdds } from '../../odds/twenty-six.ts';
import { format } from '../format.ts';
import type { Language } from '../language.ts';
import { hitsLabel } from '../options.ts';
import { aboutChips, type RulePages } from './page.ts';

const EXAMPLE = [4, 2, 6, 4, 1, 3, 5, 4, 6, 2];

function payRows(): string[][] {
  const house = payRanges('house');
  return payRanges('classic').map((range, row) => [
    hitsLabel(range),
    `${range.pays} ×`,
    `${house[row].pays} ×`,
  ]);
}

function returned(table: PayTable, language: Language): string {
  return format[language].percent(twentySixOdds(table, 'plus-stake').returnToPlayer.valueOf());
}

export const twentySixPages: RulePages = {
  nb: () => ({
    needs: 'Ti terninger, et beger og sjetonger.',
    sections: [
      {
        title: 'Din tur',
        text: [
          'Én spiller er banken: først den som kaster høyest, så nestemann for hver runde. De andre spiller mot banken etter tur.',
          'Velg et tall fra 1 til 6, og sats opptil 10 sjetonger. Kast så alle ti terningene tretten ganger. Hver terning som viser tallet ditt, er et treff.',
        ],
        examples: [{ throws: [EXAMPLE], lit: 4, caption: 'Du valgte 4. Dette kastet gir tre treff.' }],
      },
      {
        title: 'Oppgjøret',
        text: [
          'Står antall treff i tabellen, beholder du innsatsen og får så mange ganger innsatsen av banken. Ellers tar banken innsatsen.',
        ],
        table: [['Treff', 'Klassisk', 'Husets'], ...payRows()],
      },
      aboutChips.nb,
      {
        title: 'Vinner banken?',
        text: [
          `Regelbøkene sier ja, men de tar feil. Med den klassiske tabellen får spilleren i snitt ${returned('classic', 'nb')} av innsatsen tilbake. Derfor bør alle være bank like ofte. Husets tabell gir ${returned('house', 'nb')}.`,
        ],
      },
    ],
  }),
  en: () => ({
    needs: 'Ten dice, a cup and chips.',
    sections: [
      {
        title: 'Your turn',
        text: [
          'One player is the bank: first whoever throws highest, then the next player each round. The others take turns against the bank.',
          'Choose a number from 1 to 6 and stake up to 10 chips. Then throw all ten dice thirteen times. Every die that shows your number is a hit.',
        ],
        examples: [{ throws: [EXAMPLE], lit: 4, caption: 'You chose 4. This throw has three hits.' }],
      },
      {
        title: 'Settling up',
        text: [
          'If your hits are in the table, you keep your stake and the bank pays you that many times the stake. Otherwise the bank takes the stake.',
        ],
        table: [['Hits', 'Classic', 'House'], ...payRows()],
      },
      aboutChips.en,
      {
        title: 'Does the bank win?',
        text: [
          `The rule books say so, but they are wrong. With the classic table a player gets back ${returned('classic', 'en')} of the stake on average. That is why everybody should be the bank equally often. The house table returns ${returned('house', 'en')}.`,
        ],
      },
    ],
  }),
};
