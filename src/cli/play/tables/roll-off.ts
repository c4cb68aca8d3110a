import type { Table } from '../table.ts';
import { throwPrompt } from './shared.ts';

export const rollOffTable: Table = {
  heading: ({ text }) => [text.whoStarts],
  note({ match }, seat) {
    const face = match.position.rollOff?.faces[seat];
    return face ? `[${face}]` : '';
  },
  status: ({ text }) => [text.highestStarts],
  prompt: (turn) => throwPrompt(turn),
};
