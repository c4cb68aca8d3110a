import type { VNode } from 'preact';
import type { ExperimentId } from '../../../text/lab/lab.ts';
import { Bank } from './Bank.tsx';
import { Hog } from './Hog.tsx';
import { Memory } from './Memory.tsx';
import { Perfect } from './Perfect.tsx';
import { Tournament } from './Tournament.tsx';
import { WhyTwenty } from './WhyTwenty.tsx';

export const EXPERIMENT_PAGES: Readonly<Record<ExperimentId, () => VNode>> = {
  memory: Memory,
  'why-20': WhyTwenty,
  strategy: Tournament,
  perfect: Perfect,
  bank: Bank,
  hog: Hog,
};
