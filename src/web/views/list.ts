import type { GameId, StateOf } from '../../games/list.ts';
import type { GameRecord } from '../../match/record.ts';
import type { View } from './view.ts';

const VIEWS: { readonly [Game in GameId]: () => Promise<{ view: View<StateOf<Game>> }> } = {
  pig: () => import('./pig/Pig.tsx'),
  '26': () => import('./twenty-six/TwentySix.tsx'),
  'two-dice-pig': () => import('./pig/Pig.tsx'),
  'big-pig': () => import('./pig/Pig.tsx'),
  hog: () => import('./pig/Hog.tsx'),
  skunk: () => import('./skunk/Skunk.tsx'),
  '41': () => import('./forty-one/FortyOne.tsx'),
  barbudi: () => import('./barbudi/Barbudi.tsx'),
  'sic-bo': () => import('./sic-bo/SicBo.tsx'),
};

export function isForChildren({ game, meta }: GameRecord): boolean {
  return game === 'pig' && meta?.forChildren === true;
}

export async function loadView(record: GameRecord): Promise<View> {
  return (await (isForChildren(record) ? import('./children/Children.tsx') : VIEWS[record.game]())).view;
}
