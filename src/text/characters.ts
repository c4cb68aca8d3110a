import type { Character } from '../bots/characters.ts';
import type { Wording } from './language.ts';

interface CharacterText {
  readonly name: string;
  /** How it plays, in a line. */
  readonly plays: string;
}

export const characterText: Wording<Readonly<Record<Character, CharacterText>>> = {
  nb: {
    easy: { name: 'Tulla', plays: 'Velger på måfå. Lett å slå.' },
    steady: { name: 'Trygve', plays: 'Har én fast regel og holder seg til den.' },
  },
  en: {
    easy: { name: 'Doodle', plays: 'Chooses at random. Easy to beat.' },
    steady: { name: 'Steady', plays: 'Has one fixed rule and sticks to it.' },
  },
};
