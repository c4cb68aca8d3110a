import { describe, expect, test } from 'vitest';
import { FACES } from '../../games/dice.ts';
import { GAME_IDS } from '../../games/list.ts';
import { catalogue } from '../catalogue.ts';
import { LANGUAGES } from '../language.ts';
import { rulePage } from './list.ts';

const outline = ({ sections }) =>
  sections.map(({ text, examples, table }) => ({
    paragraphs: text.length,
    throws: examples?.map(({ throws }) => throws),
    columns: table?.map((row) => row.length),
  }));

describe.each(GAME_IDS)('%s', (game) => {
  const [nb, en] = LANGUAGES.map((language) => rulePage(game, language));

  test('has the same outline in both languages, with no holes', () => {
    expect(outline(nb)).toEqual(outline(en));
    expect(JSON.stringify([nb, en])).not.toMatch(/undefined|NaN|""/);
  });

  test('is illustrated with real faces', () => {
    const faces = outline(en).flatMap(({ throws = [] }) => throws.flat(2));
    expect(faces).not.toEqual([]);
    expect(FACES).toEqual(expect.arrayContaining(faces));
  });

  test('links to other games', () => {
    expect(catalogue[game].similar).not.toEqual([]);
    expect(catalogue[game].similar).not.toContain(game);
  });
});

test.each([
  ['26', 'nb', /140,6\s%.*96,3\s%/],
  ['26', 'en', /140\.6%.*96\.3%/],
  ['pig', 'nb', /stoppe på 20/],
  ['pig', 'en', /stop at 20/],
])('the page of %s in %s says %s', (game, language, wording) => {
  expect(JSON.stringify(rulePage(game, language))).toMatch(wording);
});
