import type { GameId } from '../../games/list.ts';
import type { Language } from '../language.ts';
import { barbudiPages } from './barbudi.ts';
import { fortyOnePages } from './forty-one.ts';
import type { RulePage, RulePages } from './page.ts';
import { bigPigPages, hogPages, pigPages, twoDicePigPages } from './pig-family.ts';
import { sicBoPages } from './sic-bo.ts';
import { skunkPages } from './skunk.ts';
import { twentySixPages } from './twenty-six.ts';

const PAGES: Readonly<Record<GameId, RulePages>> = {
  pig: pigPages,
  '26': twentySixPages,
  'two-dice-pig': twoDicePigPages,
  'big-pig': bigPigPages,
  hog: hogPages,
  skunk: skunkPages,
  '41': fortyOnePages,
  barbudi: barbudiPages,
  'sic-bo': sicBoPages,
};

export function rulePage(game: GameId, language: Language): RulePage {
  return PAGES[game][language]();
}
