import { botFor } from '../../src/bots/list.ts';
import { nextBotMove } from '../../src/bots/next-move.ts';
import { GAME_IDS, rulesOf } from '../../src/games/list.ts';
import { play } from '../../src/match/match.ts';
import { carryOut } from '../../src/match/move.ts';
import { seededRandom } from '../../src/match/random.ts';
import { played } from '../support/matches.ts';
import { expect, expectAccessible, open, press, test } from './app.ts';

/** A full table with the longest names allowed, just after something was settled. */
function crowded(game, dice) {
  const players = Array.from({ length: rulesOf(game).players.max }, (_, seat) => ({
    name: `Wilhelmine Marie Østgaard ${1000 + seat}`,
  }));
  const random = seededRandom(1);
  const bots = players.map(() => botFor(game, 'random'));
  let match = played(game, [], { players, meta: { dice } });
  while (!match.log.at(-1)?.facts.some(({ type }) => ['busted', 'paid'].includes(type))) {
    match = play(match, carryOut(match.position, nextBotMove(match.position, bots, random), random));
  }
  return match;
}

/** How far the page reaches past the window, and the stage's contents past the stage. */
const overflow = (page) =>
  page.evaluate(() =>
    [document.documentElement, document.querySelector('.stage')].flatMap((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]),
  );

for (const game of GAME_IDS) {
  test(`a full table of ${game} fits the screen and passes axe`, async ({ page }) => {
    for (const [dice, colorScheme, width, height] of [
      ['real', 'light', 360, 640],
      ['screen', 'dark', 1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await open(page, crowded(game, dice));
      expect(await overflow(page)).toEqual([0, 0, 0, 0]);
      await expectAccessible(page);
    }
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`the other pages pass axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, played('pig', [4], { first: null }));
    await expectAccessible(page);
    await press(page, 'Meny');
    await expectAccessible(page);
    for (const [path, heading] of [
      ['', 'Terning'],
      ['new/26', '26'],
      ['rules/pig', 'Slik spiller du Gris'],
      ['rules/sic-bo', 'Slik spiller du Sic Bo'],
      ['history', 'Tidligere spill'],
      ['game/none', 'Fant ikke spillet'],
      ['none', 'Denne siden finnes ikke'],
    ]) {
      await page.goto(`./#/${path}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
      await expectAccessible(page);
    }
  });
}
