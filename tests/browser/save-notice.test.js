// browsers: chromium firefox
import * as assert from 'uvu/assert';
import { BROWSER, browserSuite, pageOf, settle, tap } from '../support/browser.js';

const { test, host, visit } = browserSuite('the save notice');

/** A game whose storage is in memory, and whose `performance.now()` moves only with `state.now`. */
const GAME = `
  import { gamepads, persist, run } from 'scenelet';
  export const state = { now: 0, frames: 0, reloads: 0, input: [], codes: [] };
  export const buttons = [{ pressed: false, value: 0 }];
  export const texts = new Map();
  performance.now = () => state.now;
  navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes: [] }];
  const storage = {
    getItem: (key) => texts.get(key),
    setItem: (key, text) => (texts.set(key, text), state.slowWrite),
  };

  function saveElsewhere(version) {
    const end = new AbortController();
    const { shared, saving } = persist('game', { gold: 0 }, { storage, version, migrate() {} });
    saving({ ctx: { canvas: {} }, shared, signal: end.signal, crashed: () => false });
    shared.gold = 5000;
    end.abort();
  }
  export function start(problem, unsavedGold = 0) {
    if (problem === 'unreadable') saveElsewhere(2);
    const { shared, saving } = persist('game', { gold: 0 }, {
      storage: problem === 'storage' ? undefined : storage,
      reload: () => state.reloads++,
      onError: ({ code }) => state.codes.push(code),
    });
    window.game = run((ctx, events) => {
      state.frames++;
      for (const { type, code } of events) if (type !== 'pointer') state.input.push(type + ' ' + code);
      if (problem === 'unreadable') shared.gold++;
    }, { shared, plugins: [gamepads(), saving] });
    shared.gold += unsavedGold;
    if (problem === 'elsewhere') saveElsewhere(1), dispatchEvent(new Event('storage'));
  }`;
const PAGE = pageOf('', GAME);
const SPACE = ' ';
const ENTER = BROWSER === 'firefox' ? '\uE006' : 'Enter';

async function show(problem, viewport) {
  const page = await visit(host(PAGE), viewport);
  await page.evaluate((which) => start(which), problem);
  return page;
}

/** A small frame, in which the browser blocks `localStorage` and forms. */
async function openSandbox(css = '') {
  const frameTag = `<iframe src="${host(PAGE + css)}" sandbox="allow-scripts" width="280" height="200"></iframe>`;
  const page = await visit(host(`<!doctype html>${frameTag}`));
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForFunction(() => window.start, { polling: 50 });
  return frame;
}

const passSecond = async (page) => (await page.evaluate(() => (state.now += 1000)), settle(page));
const isShown = async (page) => (await settle(page), !!(await page.$('dialog:modal')));
const stateOf = (page) => page.evaluate(() => state);

async function middleOfButton(page) {
  const { x, y, width, height } = await (await page.$('dialog button')).boundingBox();
  return [x + width / 2, y + height / 2];
}
async function setPad(page, pressed) {
  await page.evaluate((is) => Object.assign(buttons[0], { pressed: is, value: +is }), pressed);
  await settle(page);
}

/** The ways to work the button, each as a press and a release. */
const WAYS = {
  mouse: [
    async (page) => (await page.mouse.move(...(await middleOfButton(page))), page.mouse.down()),
    (page) => page.mouse.up(),
  ],
  touch: [
    async (page) => page.touchscreen.touchStart(...(await middleOfButton(page))),
    (page) => page.touchscreen.touchEnd(),
  ],
  Space: [(page) => page.keyboard.down(SPACE), (page) => page.keyboard.up(SPACE)],
  Enter: [(page) => page.keyboard.down(ENTER), (page) => page.keyboard.up(ENTER)],
  pad: [(page) => setPad(page, true), (page) => setPad(page, false)],
};

for (const [way, [down, up]] of Object.entries(WAYS)) {
  test(`${way} works the button, but not if it went down in the first second`, async () => {
    const page = await show('unreadable', { width: 390, height: 700, hasTouch: way === 'touch' });
    await down(page);
    await up(page);
    assert.ok(await isShown(page), 'after an early press');
    await down(page);
    await passSecond(page);
    // A key that stays down repeats.
    if (way === 'Space' || way === 'Enter') await down(page);
    await up(page);
    assert.ok(await isShown(page), 'after a late release');
    assert.is((await stateOf(page)).frames, 0);

    await down(page);
    await up(page);
    await page.waitForFunction(() => state.frames > 3);
    assert.equal([await page.$('dialog'), (await stateOf(page)).input], [null, []]);
  });
}

test("other early input costs no later press, a pad's or a screen reader's", async () => {
  const answers = [WAYS.pad[0], (page) => page.$eval('button', (button) => button.click())];
  for (const answer of answers) {
    const page = await show('unreadable');
    await page.mouse.click(5, 5);
    await tap(page, 'ArrowLeft');
    await passSecond(page);
    await answer(page);
    assert.not(await isShown(page));
  }
});

test('Escape does not close it, and a click beside it leaves the keys to its button', async () => {
  const page = await show('unreadable');
  await passSecond(page);
  await page.mouse.click(5, 5);
  for (let count = 0; count < 3; count++) {
    await tap(page, 'Escape');
    assert.ok(await isShown(page));
  }
  await tap(page, 'Enter');
  assert.not(await isShown(page));
});

test("it leaves a phone's Back to the page, and comes back if a browser closes it all the same", async () => {
  const page = await show('unreadable');
  assert.is(await page.$eval('dialog', (dialog) => dialog.getAttribute('closedby')), 'none');
  await page.$eval('dialog', (dialog) => dialog.close());
  await page.waitForSelector('dialog:modal');
  assert.is((await stateOf(page)).frames, 0);
});

test('Play without saving gives the game the keys, and never writes the save', async () => {
  const page = await show('unreadable');
  const before = await page.evaluate(() => [...texts]);
  await passSecond(page);
  await page.click('::-p-text(Play without saving)');
  await tap(page, 'a');
  await page.evaluate(() => game.stop());
  const { input, codes, reloads } = await stateOf(page);
  assert.equal([input[0], codes, reloads], ['keydown KeyA', ['unreadable'], 0]);
  assert.equal(await page.evaluate(() => [...texts]), before);
});

test('after Continue here it stays while the storage works, and goes when the game ends', async () => {
  const page = await show('elsewhere');
  await page.evaluate(() => {
    state.slowWrite = new Promise((resolve) => (window.finishWrite = resolve));
  });
  await passSecond(page);
  await page.click('::-p-text(Continue here)');
  await page.waitForFunction(() => texts.has('game.claim'));
  assert.equal([await isShown(page), await page.evaluate(() => state.reloads)], [true, 0]);
  await page.evaluate(() => (delete state.slowWrite, finishWrite()));
  await page.waitForFunction(() => state.reloads);
  assert.ok(await isShown(page));

  await page.evaluate(() => game.stop());
  await settle(page);
  const { frames, reloads, codes } = await stateOf(page);
  assert.equal([frames, reloads, codes, await page.$('dialog')], [0, 1, ['elsewhere'], null]);
});

test('if the page does not reload, its button works again', async () => {
  const page = await show('elsewhere');
  await passSecond(page);
  await page.waitForFunction(() => (document.querySelector('button').click(), state.reloads > 1), {
    polling: 50,
  });
  assert.is((await page.$$('dialog:modal')).length, 1);
});

test('it tells of a storage that the browser blocks, and Play on starts the game', async () => {
  const frame = await openSandbox();
  await frame.evaluate(() => start('storage'));
  await passSecond(frame);
  assert.is((await stateOf(frame)).frames, 0);
  assert.is(await frame.$eval('dialog button', (button) => button.textContent), 'Play on');
  await frame.page().mouse.click(...(await middleOfButton(frame)));
  await frame.waitForFunction(() => state.frames > 3, { polling: 50 });
  assert.equal([await frame.$('dialog'), (await stateOf(frame)).codes], [null, ['storage']]);
});

test("it fits a small sandboxed frame, whatever the page's CSS, and works with no forms", async () => {
  const css = '<style>*{margin:0;padding:0;color:#fff}button{display:none}</style>';
  const frame = await openSandbox(css);
  // With the longest words: those of progress that will be lost.
  await frame.evaluate(() => start('elsewhere', 1));
  const overflow = await frame.$eval('dialog', (box) => box.scrollHeight - box.clientHeight);
  assert.is(overflow, 0);
  await passSecond(frame);
  await frame.page().mouse.click(...(await middleOfButton(frame)));
  await frame.waitForFunction(() => state.reloads === 1, { polling: 50 });
});

test.run();
