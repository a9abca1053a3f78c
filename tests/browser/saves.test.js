import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite, pageOf } from '../support/browser.js';
import { codeUnder, recipeModule } from '../support/recipes.js';
import { scratch } from '../support/scratch.js';

const { test, open, host, visit } = browserSuite('saves');

const GAME = `
  import { persist, run } from 'scenelet';
  export const problems = [];
  export const shared = {
    seed: Math.random(),
    hero: { shield: 'wood', gold: 0, bag: { potion: 3 } },
    slots: [{ gold: 0 }, { gold: 0 }],
    scores: [],
  };
  const onError = (error) => problems.push(error.message);
  export const game = run(() => window.onFrame?.(), {
    shared,
    plugins: [persist('game', Object.keys(shared), { onError })],
  });
  game.done.catch(() => (window.crashed = true));`;

// A hidden tab has no frames to poll on.
const until = (page, condition) => page.waitForFunction(condition, { polling: 50 });

test('a change just before a reload comes back as it was, and a random default lasts', async () => {
  const page = await open('', GAME);
  const seed = await page.evaluate(() => shared.seed);
  await Promise.all([
    page.waitForNavigation(),
    page.evaluate(() => {
      Object.assign(shared.hero, { shield: null, gold: Infinity });
      delete shared.hero.bag.potion;
      location.reload();
    }),
  ]);
  assert.equal(
    await page.evaluate(() => {
      const { shield, gold, bag } = shared.hero;
      return [shared.seed, shield, gold === Infinity, bag, problems];
    }),
    [seed, null, true, {}, []],
  );
});

test('a frame that throws is not saved, even as the page closes', async () => {
  const page = await open('', GAME);
  await page.evaluate(() => void (shared.hero.gold = 100));
  await until(page, () => JSON.parse(localStorage.game).data.hero.gold === 100);
  await page.evaluate(() => {
    window.onFrame = () => {
      shared.hero.gold -= 100;
      throw new Error('no sword');
    };
  });
  await until(page, () => window.crashed);
  await page.reload();
  assert.is(await page.evaluate(() => shared.hero.gold), 100);
});

test('two tabs play a slot each through a local, and add to one list', async () => {
  const url = host(pageOf('', GAME));
  const tabs = [await visit(url), await visit(url)];
  for (const [index, page] of tabs.entries())
    await page.evaluate((own) => void (window.slot = shared.slots[own]), index);
  for (const round of [1, 2, 3]) {
    const play = (score) => void (slot.gold++, shared.scores.push(score));
    await Promise.all(tabs.map((page, index) => page.evaluate(play, round * 10 + index)));
    for (const page of tabs) await until(page, `shared.scores.length >= ${round * 2}`);
  }
  for (const page of tabs) {
    assert.equal(await page.evaluate(() => problems), []);
    await page.reload();
    const { slots, scores } = await page.evaluate(() => shared);
    assert.equal(slots, [{ gold: 3 }, { gold: 3 }]);
    assert.equal(
      scores.toSorted((a, b) => a - b),
      [10, 11, 20, 21, 30, 31],
    );
  }
});

test('the export recipe makes a file that its file picker loads', async () => {
  const recipe = ['docs/saves.md', 'Exporting and importing'];
  const page = await open(codeUnder(...recipe, 'html'), recipeModule(...recipe, ['shared']));
  const file = await page.evaluate(async () => {
    Object.assign(shared, { gold: 70, bag: { clé: 1 } });
    const link = document.querySelector('#export');
    // The file is read from the link, so that nothing lands in a downloads folder.
    link.addEventListener('click', (event) => event.preventDefault());
    link.click();
    Object.assign(shared, { gold: 1, bag: {} });
    return (await fetch(link.href)).text();
  });
  const folder = scratch({ 'quest.save': `\uFEFF${file.replaceAll('\n', '\r\n')}` });
  await (await page.$('#import')).uploadFile(join(folder, 'quest.save'));
  await until(page, () => shared.gold === 70);
  await page.reload();
  assert.equal(await page.evaluate(() => shared), { gold: 70, bag: { clé: 1 } });
});

test.run();
