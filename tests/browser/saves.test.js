// browsers: chromium firefox
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { codeUnder, recipeModule } from '../support/recipes.js';
import { scratch } from '../support/scratch.js';

const { test, open, host, visit } = browserSuite('saves', {
  inFirefox: ['a change just before a reload', 'two windows', 'the export recipe'],
});

const GAME = `
  import { persist, run } from 'scenelet';
  export const problems = [];
  const defaults = { seed: Math.random(), hero: { shield: 'wood', gold: 0, bag: { potion: 3 } } };
  const onError = (error) => problems.push(error.message);
  export const { shared, saving } = persist('game', defaults, { onError });
  export const game = run(() => window.onFrame?.(), { shared, plugins: [saving] });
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

const hasNotice = (page) => page.evaluate(() => !!document.querySelector('dialog'));

/** Waits for the notice, skips its first second, and presses its button. */
async function continueHere(page, tab = page) {
  await tab.bringToFront();
  await until(page, () => !!document.querySelector('dialog'));
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
  });
  await Promise.all([page.waitForNavigation(), page.click('::-p-text(Continue here)')]);
}

test('the story recipe, in two tabs used in turn, never goes back and pays each reward once', async () => {
  const spyOnText = `<script>CanvasRenderingContext2D.prototype.fillText = (line) => (window.line = line)</script>`;
  const url = host(pageOf(spyOnText, recipeModule('docs/saves.md', 'Resuming a story')));
  const lines = [];
  const read = async (page) => (await settle(page), lines.push(await page.evaluate(() => line)));
  const turnPage = async (page) => (await tap(page, 'Space'), read(page));

  // The first tab is left one press short of the reward.
  const first = await visit(url);
  await turnPage(first);
  const second = await visit(url);
  await turnPage(second);
  await turnPage(second);

  await first.bringToFront();
  await until(first, () => !!document.querySelector('dialog'));
  await tap(first, 'a');
  await continueHere(first);
  await read(first);
  await turnPage(first);

  await continueHere(second);
  await read(second);
  await turnPage(second);
  await continueHere(first);
  await read(first);

  const [village, forest, home] = [
    'He pays you 10 gold to find it.',
    'Something mews in an oak.',
    'The end. You have 10 gold.',
  ];
  assert.equal(lines, [village, village, forest, forest, home, home, home, home]);
});

test('two windows that both tick do not fight after Continue here', async () => {
  const ticking = pageOf(
    '',
    `import { persist, run } from 'scenelet';
    export const { shared, saving } = persist('game', { ticks: 0 }, { onError() {} });
    // Half a second a frame, so that every frame saves.
    const hurried = (game) => {
      const beforeFrame = saving(game);
      return () => beforeFrame(0.5);
    };
    run(() => void shared.ticks++, { shared, plugins: [hurried] });`,
  );
  // A tab in the background gets no frames. Two frames side by side both do, like two windows.
  const frameTag = `<iframe src="${host(ticking)}" width="450" height="400"></iframe>`;
  const page = await visit(host(`<!doctype html>${frameTag}${frameTag}`));
  const windows = page.mainFrame().childFrames();
  await until(page, () => [0, 1].some((at) => window[at].document.querySelector('dialog')));
  if (await hasNotice(windows[1])) windows.reverse();

  for (let round = 0; round < 2; round++) {
    const [stopped, playing] = windows;
    const before = await playing.evaluate(() => shared.ticks);
    await continueHere(stopped, page);
    await until(stopped, `window.shared?.ticks > ${before}`);
    const ticks = await stopped.evaluate(() => shared.ticks);
    await until(stopped, `JSON.parse(localStorage.game).data.ticks > ${ticks + 10}`);
    assert.equal([await hasNotice(stopped), await hasNotice(playing)], [false, true]);
    windows.reverse();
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
  const picker = await page.$('#import');
  await Promise.all([page.waitForNavigation(), picker.uploadFile(join(folder, 'quest.save'))]);
  assert.equal(await page.evaluate(() => shared), { gold: 70, bag: { clé: 1 } });
});

test.run();
