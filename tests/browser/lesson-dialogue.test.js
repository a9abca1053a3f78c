// Lesson 22 by touch, on a phone that turns. Its own tests press its keys and its pad.
import { replay } from 'scenelet/testing';
import * as assert from 'uvu/assert';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { counter } from '../../demos/22-dialogue/lesson.ts';
import { browserSuite, settle } from '../support/browser.js';
import { VIEWPORT_TAG } from '../support/fitted-game.js';

const { test, open } = browserSuite('the dialogue lesson');
const FOLDER = './demos/22-dialogue';
const WORDS = JSON.parse(readFileSync(`${FOLDER}/words.json`, 'utf8'));
const UPRIGHT = { width: 390, height: 844, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...UPRIGHT, width: 844, height: 390 };

/** The lesson, recorded. `drawn` has the last frame's texts. Game time moves only by `advance`. */
const LESSON = `
  ${transformSync(readFileSync(`${FOLDER}/lesson.ts`, 'utf8'), { loader: 'ts' })
    .code.replace('./words.json', `${FOLDER}/words.json`)
    .replace('run(counter(),', 'record(counter,')}
  import { record } from 'scenelet/dev';
  export const drawn = new Map();
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  prototype.fillText = function (text, x, y, ...rest) {
    drawn.set(text, { x, y, direction: this.direction });
    fillText.call(this, text, x, y, ...rest);
  };
  let now = performance.now();
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(now));
  export async function advance(count) {
    for (; count > 0; count--, now += 50) await new Promise(request);
  }
  export const game = start();`;

test('a phone turns in mid-sentence, buys in both languages, and its tape replays', async () => {
  const page = await open(VIEWPORT_TAG, LESSON, UPRIGHT);
  async function find(text) {
    await page.evaluate(() => drawn.clear());
    await settle(page);
    return page.evaluate((wanted) => drawn.get(wanted), text);
  }
  async function touch({ x, y }) {
    const { width, height } = page.viewport();
    const scale = Math.min(width, height) / 400;
    await page.touchscreen.tap(x * scale, y * scale);
    await settle(page);
  }

  for (const [language, turned, ware] of [
    ['en', SIDEWAYS, `${WORDS.en.tea} · 3`],
    ['ar', UPRIGHT, `${WORDS.ar.lamp} · 7`],
  ]) {
    const words = WORDS[language];
    await page.evaluate(() => advance(12));
    await page.setViewport(turned);
    await page.waitForFunction(
      (isWide) => game.canvas.width > game.canvas.height === isWide,
      {},
      turned === SIDEWAYS,
    );
    assert.is(await find(words.browse), undefined, 'she is still speaking');
    // This is where the first choice is about to be.
    const first = turned === SIDEWAYS ? { x: 650, y: 154 } : { x: 200, y: 603 };
    await touch(first);
    assert.is((await find(words.browse)).direction, language === 'ar' ? 'rtl' : 'ltr');
    await touch(first);
    await touch(first);
    await touch(await find(ware));
    await touch(first);
    // The arrow that goes back is at the left end of the title.
    const title = await find(
      `${words.coins}:\u00a0${await page.evaluate(() => game.shared.coins)}`,
    );
    await touch({ x: title.x - 160, y: title.y });
    await touch(first);
    await touch(await find(words.otherLanguage));
  }

  const [shared, tape] = await page.evaluate(() => [game.shared, game.tape()]);
  assert.equal(shared, { language: 'en', coins: 2, bag: ['tea', 'lamp'] });
  const replayed = await replay(tape, counter);
  assert.equal([replayed.shared, replayed.drift], [shared, undefined]);
});

test.run();
