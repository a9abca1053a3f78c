// Checks, by their pixels, that the games are alike enough to compare.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../../support/browser.js';
import { untilDrawn, watchTexts } from '../../support/page-texts.js';
import { openToFirstFrame, PHONE, withPage } from './phone.js';

/** In this window, a pixel is one of the typical game's units. */
const WINDOW = { width: 800, height: 600 };

/** In pixels. It forgives a picture that only gets sharper, as LittleJS's does after one frame. */
const BLUR = 8;

const FIELD = [0x20, 0x40, 0x80];
const WHITE = [255, 255, 255];

/** The screen's pixels, row by row, each as red, green and blue. */
async function pixelsOf(page, blur = 0) {
  const image = await loadImage(await page.screenshot());
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.filter = `blur(${blur}px)`;
  ctx.drawImage(image, 0, 0);
  const { data } = ctx.getImageData(0, 0, image.width, image.height);
  return Array.from({ length: data.length / 4 }, (_, i) => data.subarray(4 * i, 4 * i + 3));
}

const isLike = (one, other) => one.every((value, i) => Math.abs(value - other[i]) < 16);
const countChanged = (before, after) => before.filter((rgb, i) => !isLike(rgb, after[i])).length;

/** Throws unless the frame that is timed looks as the title does 30 frames later. */
export const checkFirstFrame = (browser, release) =>
  withPage(browser, release, PHONE, async (page) => {
    await openToFirstFrame(page, release);
    const first = await pixelsOf(page, BLUR);
    await page.evaluate(() => window.goOn());
    await settle(page, 30);
    const changed = countChanged(first, await pixelsOf(page, BLUR));
    assert.ok(changed === 0, `its first frame differs from its title in ${changed} pixels`);
  });

/** Plays with real keys, and throws unless the game answers as it should. */
export const checkPlays = (browser, release) =>
  withPage(browser, release, WINDOW, async (page) => {
    await page.goto(`${release.origin}/index.html`);
    await settle(page, 10);
    await (release.isTemplate ? playTemplate(page) : playTypical(page));
  });

async function playTemplate(page) {
  await page.evaluate(watchTexts);
  await untilDrawn(page, 'Play');
  await press(page, 'Enter');
  await untilDrawn(page, 'Pause');
  // A fade takes no input, so press until one counts.
  await until('Escape pauses', async () => {
    await press(page, 'Escape');
    return page.evaluate(() => window.written.has('Resume'));
  });
}

async function playTypical(page) {
  const shows = async (color, x, y) => isLike((await pixelsOf(page))[y * WINDOW.width + x], color);
  const title = await pixelsOf(page);

  await press(page, 'Enter');
  await until('Play starts a level', () => shows(FIELD, 20, 300));
  await until('the paddle is in the middle', () => shows(WHITE, 400, 560));
  await until('the first coin is caught, and the score is saved', () =>
    page.evaluate(() => /\b[1-9]\b/.test(localStorage.getItem('catch')?.replace(/.*best/, ''))),
  );

  await page.keyboard.down('ArrowRight');
  await until('Right moves the paddle to the edge', () => shows(WHITE, 790, 560));
  await page.keyboard.up('ArrowRight');

  await press(page, 'Escape');
  await until('Escape dims the level', async () => !(await shows(FIELD, 20, 300)));
  await press(page, 'Escape');
  await until('Escape resumes it', () => shows(FIELD, 20, 300));

  await page.reload();
  await settle(page, 10);
  assert.ok(countChanged(title, await pixelsOf(page)) > 0, 'the title does not show the new best');
}

/** Holds the key for some frames, as some engines look at the keys only once a frame. */
async function press(page, key) {
  await page.keyboard.down(key);
  await settle(page);
  await page.keyboard.up(key);
  await settle(page);
}

async function until(what, holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(50))
    assert.ok(Date.now() < deadline, `expected that ${what}`);
}
