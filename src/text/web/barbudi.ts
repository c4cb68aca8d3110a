import type { Wording } from '../language.ts';

const nb = {
  shooter: 'Kaster',
  opponent: 'Motstander',
  wins: 'Vinner',
  loses: 'Taper',
  bout: (bout: number, bouts: number) => `Duell ${bout} av ${bouts}`,
  nameStake: 'Motstanderen velger innsatsen.',
};

const en: typeof nb = {
  shooter: 'Shooter',
  opponent: 'Opponent',
  wins: 'Wins',
  loses: 'Loses',
  bout: (bout, bouts) => `Bout ${bout} of ${bouts}`,
  nameStake: 'The opponent names the stake.',
};

export const barbudiText: Wording<typeof nb> = { nb, en };
