import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { HEIGHT, WIDTH } from '../../demos/game/game.ts';
import { KEYS } from '../../demos/game/letter-board.ts';
import { BROWSER, browserSuite, settle, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';

const { test, host, visit, open } = browserSuite('the game');
const FOLDER = '/some/folder/';
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** One short night with stars everywhere, so that any loop wins. */
const EASY = [
  { name: 'Easy', hint: [], color: 'navy', seconds: 60, goal: 1, wind: 0, cast: { star: 60 } },
];

async function openGame({ levels, viewport } = {}) {
  const { outputFiles } = buildSync({
    entryPoints: ['demos/game/main.ts'],
    define: { DEV: 'false' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  host(outputFiles[0].text, `${FOLDER}main.js`, 'text/javascript');
  for (const name of readdirSync('demos/game/assets')) {
    const type = name.endsWith('.svg') ? 'image/svg+xml' : 'application/json';
    host(readFileSync(`demos/game/assets/${name}`), `${FOLDER}assets/${name}`, type);
  }
  if (levels) host(JSON.stringify(levels), `${FOLDER}assets/levels.json`, 'application/json');
  const page = await visit(host(readFileSync('demos/game/index.html'), FOLDER), viewport);
  await page.evaluate(watchTexts);
  await arrive(page, 'Play');
  return page;
}

/** Waits for a text, and then for the transition that brought it, which drops presses. */
async function arrive(page, text) {
  await untilDrawn(page, text);
  await step(page, 40);
}

async function reload(page) {
  await page.reload();
  await page.evaluate(watchTexts);
  await arrive(page, 'Play');
}

/** Calls `move` with a rising count until the night is cleared. */
async function circleUntilLit(page, move) {
  await untilDrawn(page, 'Easy');
  const deadline = Date.now() + 40_000;
  for (let count = 0; !(await page.evaluate(() => written.has('The town is lit'))); count++) {
    assert.ok(Date.now() < deadline, 'no loop caught a star');
    await move(count);
  }
}

/** Flies the easy night, and goes on to where the name is asked for. */
async function winByKeys(page) {
  await circleUntilLit(page, async (count) => {
    const key = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][count % 4];
    await page.keyboard.down(key);
    await settle(page, count % 4 ? 24 : 40);
    await page.keyboard.up(key);
  });
  await arrive(page, 'Press or tap');
  await tap(page, 'Space');
  await arrive(page, 'Sign the sky');
}

test('it is won by keys, and the score and options outlive a reload', async () => {
  const page = await openGame({ levels: EASY });
  for (const key of ['ArrowUp', 'Enter', 'ArrowLeft', 'Escape', 'ArrowDown', 'Enter'])
    await tap(page, key);
  await winByKeys(page);
  for (const key of ['a', 'd', 'a', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'ADA');

  await reload(page);
  for (const key of ['ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'Music: 2');
  for (const key of ['Escape', 'ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'ADA');
  const { data } = await page.evaluate(() => JSON.parse(localStorage.startail));
  assert.equal([data.options.music, data.scores.map(({ name }) => name)], [2, ['ADA']]);
});

test("two tabs keep each other's scores and options, starting from a save of 0.1.0", async () => {
  const blank = await open();
  const old = readFileSync('tests/fixtures/startail-0.1.0.json', 'utf8');
  await blank.evaluate((text) => localStorage.setItem('startail', text), old);
  const tabs = [await openGame({ levels: EASY }), await openGame({ levels: EASY })];
  const plays = [
    { name: 'ada', option: ['ArrowLeft'] },
    { name: 'bo', option: ['ArrowDown', 'ArrowRight'] },
  ];

  for (const [index, page] of tabs.entries()) {
    await page.bringToFront();
    // Writes fail until both have played, so that neither tab has seen the other's score.
    await page.evaluate(() => {
      window.setItem = Reflect.get(Storage.prototype, 'setItem');
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    const { name, option } = plays[index];
    for (const key of ['ArrowUp', 'Enter', ...option, 'Escape', 'ArrowDown', 'Enter'])
      await tap(page, key);
    await winByKeys(page);
    for (const key of [...name.split(''), 'Enter']) await tap(page, key);
    await untilDrawn(page, 'Top five');
  }
  for (const page of tabs)
    await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await blank.waitForFunction(() => /ADA.*BO|BO.*ADA/.test(localStorage.startail), { polling: 50 });

  for (const page of [...tabs, ...tabs]) {
    await page.bringToFront();
    await reload(page);
    for (const key of ['ArrowUp', 'Enter']) await tap(page, key);
    for (const text of ['Music: 2', 'Effects: 5', 'Shake: off']) await untilDrawn(page, text);
    for (const key of ['Escape', 'ArrowUp', 'Enter']) await tap(page, key);
    for (const name of ['ZOË', 'MAX', 'ADA', 'BO', 'IVY']) await untilDrawn(page, name);
  }
  const { data } = await blank.evaluate(() => JSON.parse(localStorage.startail));
  const points = data.scores.map(({ score }) => score);
  assert.equal([points.length, points], [5, points.toSorted((a, b) => b - a)]);
});

test('it is paused, won and signed by touch on a phone', async () => {
  const page = await openGame({ levels: EASY, viewport: PHONE });
  const scale = PHONE.width / WIDTH;
  const onPage = (x, y) => [x * scale, PHONE.height / 2 + (y - HEIGHT / 2) * scale];
  const touch = async (x, y) => {
    await page.touchscreen.tap(...onPage(x, y));
    await settle(page);
  };
  assert.equal(await page.$eval('canvas', ({ width, height }) => [width, height]), [780, 1040]);

  await touch(300, 538);
  await arrive(page, 'Easy');
  await touch(565, 35);
  await untilDrawn(page, 'Paused');
  await touch(300, 375);
  await page.touchscreen.touchStart(...onPage(450, 400));
  await circleUntilLit(page, async (count) => {
    await page.touchscreen.touchMove(
      ...onPage(300 + 130 * Math.cos(count / 4), 400 + 130 * Math.sin(count / 4)),
    );
    await settle(page, 3);
  });
  await page.touchscreen.touchEnd();
  await arrive(page, 'Press or tap');
  await touch(300, 600);
  await arrive(page, 'Sign the sky');
  for (const label of ['B', 'O', 'OK']) {
    const { x, y } = KEYS.find((key) => key.label === label);
    await touch(x + 30, y + 30);
  }

  await reload(page);
  await touch(300, 595);
  await untilDrawn(page, 'BO');
  assert.is(await page.evaluate(() => JSON.parse(localStorage.startail).data.scores[0].name), 'BO');
});

test('the real first night starts, and the quit dialog leads back to the title', async () => {
  const page = await openGame();
  await tap(page, 'Enter');
  await arrive(page, 'First Light');
  assert.ok(await page.evaluate(() => written.has('0 / 18')));
  for (const key of ['Escape', 'ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'Give up?');
  for (const key of ['ArrowDown', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'Loop your tail');
});

// With no sound device, Firefox never starts an audio context.
if (BROWSER === 'chromium')
  test('music starts with the first press, makes no note while muted, and comes back', async () => {
    // It is set up by the page itself, since a script that a test runs counts as a press.
    const page = await open(
      '',
      `
    import { createSpeaker } from './demos/game/audio/speaker.ts';
    export const made = { notes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { made.notes++; start.call(this, time); };
    export const sound = createSpeaker();
    sound.music('flight');
    sound.play('hit');
    made.unasked = made.notes;`,
    );
    await tap(page, 'Space');
    await page.waitForFunction(() => made.notes > 8);
    const whileMuted = await page.evaluate(async () => {
      made.notes = 0;
      sound.mute(true);
      sound.play('hit');
      await frames(30);
      sound.mute(false);
      return made.notes;
    });
    await page.waitForFunction(() => made.notes > 0);
    assert.equal([await page.evaluate(() => made.unasked), whileMuted], [0, 0]);
  });

test.run();
