import type { Wording } from '../language.ts';

const nb = {
  forChildren: 'For små barn',
  forChildrenHelp: 'Kappløp til 50, med store knapper og en snill robot. Ingen trenger å kunne lese.',
  addsUp: 'Jeg legger sammen selv',
  question: (had: number, face: number) => `Hvor mye er ${had} pluss ${face}?`,
  tryAgain: 'Tell prikkene, og prøv igjen.',
};

const en: typeof nb = {
  forChildren: 'For small children',
  forChildrenHelp: 'A race to 50, with large buttons and a gentle bot. Nobody needs to read.',
  addsUp: 'I add it myself',
  question: (had, face) => `What is ${had} plus ${face}?`,
  tryAgain: 'Count the dots, and try again.',
};

export const childrenText: Wording<typeof nb> = { nb, en };
