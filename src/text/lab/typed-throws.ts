import { countOf, FACES, sum } from '../../games/dice.ts';
import { parseWholeNumber } from '../typed.ts';

/** "12" or "12 + 9 + 11", or null. Nothing is 0, and so is a part that is yet to be typed. */
export function parseSum(typed: string): number | null {
  const parts = typed.split('+').map((part) => (part.trim() ? parseWholeNumber(part) : 0));
  return parts.every((part) => part !== null && part >= 0) ? sum(parts as number[]) : null;
}

/** Six lines such as "1: 12", as a spreadsheet or a tally sheet has them. */
function readTally(lines: readonly string[]): number[] | null {
  const counts = lines.map((line, index) => {
    const [, face, count = ''] = /^([1-6])\s*[:=;,\t]\s*(.+)$/.exec(line) ?? [];
    return Number(face) === index + 1 ? parseSum(count) : null;
  });
  return counts.length === FACES.length && counts.every((count) => count !== null) ? counts : null;
}

/** How many of each face a pasted text holds, or the first thing in it that is not a throw. */
export function countThrows(pasted: string): number[] | string {
  // A line without a digit is a heading.
  const lines = pasted
    .normalize('NFKC')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => /\d/.test(line));
  const tally = readTally(lines);
  if (tally) return tally;

  // What comes before a colon names a group, and "1)" numbers a line. A word alone, such as "and", is no throw.
  const words = lines
    .flatMap((line) => line.replace(/^([^:]*:|\d+[.)]\s+(?=\d+$)|\d+\))/, '').split(/[^\p{L}\d]+/u))
    .filter((word) => /\d/.test(word));
  const stray = words.find((word) => /[^1-6]/.test(word));
  const dice = Array.from(words.join(''), Number);
  return stray ?? FACES.map((face) => countOf(face, dice));
}
