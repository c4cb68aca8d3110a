import type { GameId, StateOf } from '../../../games/list.ts';
import type { Table } from '../table.ts';
import { barbudiTable } from './barbudi.ts';
import { fortyOneTable } from './forty-one.ts';
import { hogTable, pigTable } from './pig-family.ts';
import { sicBoTable } from './sic-bo.ts';
import { skunkTable } from './skunk.ts';
import { twentySixTable } from './twenty-six.ts';
import { rollOffTable } from './roll-off.ts';
import type { Position } from '../../../match/position.ts';

const TABLES: { readonly [Game in GameId]: Table<StateOf<Game>> } = {
  pig: pigTable,
  '26': twentySixTable,
  'two-dice-pig': pigTable,
  'big-pig': pigTable,
  hog: hogTable,
  skunk: skunkTable,
  '41': fortyOneTable,
  barbudi: barbudiTable,
  'sic-bo': sicBoTable,
};

export function tableFor({ state, rollOff }: Position): Table {
  return rollOff ? rollOffTable : TABLES[state.game];
}
