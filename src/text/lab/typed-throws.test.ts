import { expect, test } from 'vitest';
import { countThrows, parseSum } from './typed-throws.ts';

test.each([
  '4 2 6 6',
  '4,2,6,6',
  '4, 2, 6 og 6.',
  '4266',
  'Kast\r\n4\t2\r\n6\t6\r\n',
  'Gruppe 1: 4 2\nGruppe 12: 6-6',
  '1. 4\n2. 2\n3) 6\n10) 6',
])('%j is four throws', (pasted) => {
  expect(countThrows(pasted)).toEqual([0, 1, 0, 1, 0, 2]);
});

test.each([': ', '\t', ';', ' = '])('six lines parted by %j are a tally', (mark) => {
  const counts = [12, 9, 0, 8, 11, 20];
  expect(
    countThrows(`Øyne${mark}Antall\n${counts.map((count, at) => at + 1 + mark + count).join('\n')}`),
  ).toEqual(counts);
});

test.each([
  ['4 7 2', '7'],
  ['12 10 3', '10'],
  ['3 4x', '4x'],
])('%j is refused for %j', (pasted, stray) => {
  expect(countThrows(pasted)).toBe(stray);
});

test.each([
  [' 12 + 9+1 000 ', 1021],
  ['12 +', 12],
  ['', 0],
  ['-3', null],
  ['1,5', null],
])('the count %j is %j', (typed, count) => {
  expect(parseSum(typed)).toBe(count);
});
