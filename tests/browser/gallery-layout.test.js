// A lesson's page on each size of screen, and for a keyboard and a screen reader.
import * as assert from 'uvu/assert';
import { readLesson } from '../../site/build/lessons.js';
import { builtSite } from '../site/built-site.js';
import { violationsIn } from '../support/accessibility.js';
import { settle } from '../support/browser.js';
import {
  append,
  forget,
  onePageSuite,
  playUntil,
  press,
  rewrite,
  serveFolder,
  stageOf,
  untilShown,
  untilText,
  withoutTypes,
  withoutWorkers,
  withTypeErrors,
} from '../support/site.js';

const folder = await builtSite();
const site = await serveFolder(folder, withoutWorkers);
const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 390, height: 844, hasTouch: true };
const TURNED = { width: 844, height: 390, hasTouch: true };
const SCREENS = [PHONE, TURNED, LAPTOP];
const test = onePageSuite("the layout of a lesson's page", LAPTOP);

async function visit(page, address, screen) {
  await forget(page, site);
  await page.setViewport(screen);
  await page.goto(address);
}

/** Whether all of an element is on the screen, with nothing over its middle. */
const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const atMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return (
      top >= 0 &&
      bottom <= innerHeight &&
      left >= 0 &&
      right <= innerWidth &&
      element.contains(atMiddle)
    );
  });

test('on each screen the game fits with room to swipe, and an error is in view from "Try"', async (page) => {
  for (const screen of SCREENS) {
    await visit(page, `${site}09-menus/`, screen);
    await stageOf(page);
    const { width, height } = await (await page.$('iframe')).boundingBox();
    assert.ok(await isInView(page, 'iframe'), `the game at ${screen.width}`);
    assert.ok(width * height < (screen.width * screen.height) / 2);
    assert.is(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth), 0);
    await append(page, 'const = ;');
    await page.$eval('.try', (element) => element.scrollIntoView({ block: 'center' }));
    await untilText(page, '#status', 'syntax error');
    assert.ok(await isInView(page, '#status'), `the error at ${screen.width}`);
    await page.evaluate(() => document.activeElement.blur());
    await settle(page);
    assert.ok(await isInView(page, '#status'), `the error at ${screen.width}, out of the editor`);
  }
});

test('a message never hides the line that is being typed', async (page) => {
  for (const [name, screen] of Object.entries({ '09-menus': LAPTOP, '06-pause': PHONE })) {
    await visit(page, `${site}${name}/`, screen);
    await stageOf(page);
    await append(page, 'const = ;');
    await untilText(page, '#status', 'syntax error');
    await settle(page);
    assert.ok(await isInView(page, '.cm-activeLine'), name);
  }
});

test('on each screen, the dev panel opens clear of the game', async (page) => {
  for (const screen of [...SCREENS, { width: 1024, height: 768 }]) {
    await visit(page, `${site}20-time-travel/`, screen);
    const stage = await stageOf(page);
    assert.ok(await isInView(page, 'iframe'), `the stage at ${screen.width}`);
    await stage.click('scenelet-dev >>> button[aria-expanded]');
    const panel = await (await stage.$('scenelet-dev >>> section.open')).boundingBox();
    const game = await (await stage.$('canvas')).boundingBox();
    assert.ok(panel.y >= game.y + game.height || panel.x >= game.x + game.width, `${screen.width}`);
    assert.ok(game.width >= 340 && panel.width >= 320, `${game.width} and ${panel.width}`);
  }
});

test("the dev panel's crash card shows whole, on a laptop and on a phone", async (page) => {
  for (const screen of [LAPTOP, PHONE]) {
    await visit(page, `${site}16-tapes/`, screen);
    const stage = await stageOf(page);
    await untilShown(stage, 'eaten');
    await press(stage, '2');
    await page.waitForSelector('#stage.with-panel');
    await playUntil(stage, () => innerHeight > 500);
    const [shown, whole] = await stage.$eval('scenelet-dev >>> .messages', (messages) => [
      messages.clientHeight,
      messages.scrollHeight,
    ]);
    // The card has a margin of 6 pixels.
    assert.ok(shown > 50 && whole - shown < 6, `${shown} of ${whole} pixels at ${screen.width}`);
  }
});

test('a short laptop shows several lines of the words, and says that there are more', async (page) => {
  for (const [name, least] of Object.entries({
    '09-menus': 10,
    '20-time-travel': 6,
  })) {
    await visit(page, `${site}${name}/`, LAPTOP);
    await stageOf(page);
    const lines = await page.$eval('article', (words) => {
      const { lineHeight } = getComputedStyle(words);
      return (innerHeight - words.getBoundingClientRect().top) / parseFloat(lineHeight);
    });
    assert.ok(lines >= least, `${name} has room for ${lines} lines`);
    await page.$eval('.more', (cue) => (cue.style.pointerEvents = 'auto'));
    assert.ok(await isInView(page, '.more'), name);
    await page.$eval('.lesson', (column) => (column.scrollTop = column.scrollHeight));
    assert.equal([await isInView(page, '.try'), await isInView(page, '.more')], [true, false]);
  }
});

test('on a phone, a failed test is in view while you edit, and leads to its reason', async (page) => {
  await visit(page, `${await serveFolder(folder, withoutTypes)}04-testing/`, PHONE);
  await stageOf(page);
  const { source } = readLesson('04-testing');
  await rewrite(page, source.replace('Wins:', 'Won:'));
  await untilText(page, '#failures', 'Failed: the result shows the wins');
  await page.$eval('.tabs', (tabs) => tabs.scrollIntoView());
  assert.ok(await isInView(page, '#failures'));
  await page.click('#failures button');
  await settle(page);
  assert.ok(await isInView(page, '#results .failed .sign'));
  await rewrite(page, source);
  await untilText(page, '#tests-summary', '4 of 4');
  assert.not(await isInView(page, '#failures'));
});

test("Tab shows a ring on the game, and reaches the test's source", async (page) => {
  await visit(page, `${site}04-testing/`, LAPTOP);
  await stageOf(page);
  const ring = () => page.$eval('#stage', (stage) => getComputedStyle(stage).outlineStyle);
  async function tabTo(selector) {
    for (
      let tabs = 0;
      !(await page.evaluate((it) => document.activeElement.matches(it), selector));
      tabs++
    ) {
      assert.ok(tabs < 12, selector);
      await page.keyboard.press('Tab');
    }
  }
  await page.focus('a[rel=next]');
  assert.is(await ring(), 'none');
  await tabTo('iframe');
  assert.is(await ring(), 'solid');
  await tabTo('#test');
  assert.is(await ring(), 'none');
  await page.keyboard.press('Enter');
  await tabTo('[aria-label="lesson.test.ts"]');
  await tabTo('#results');
});

test('a game that quits says so, and the keyboard reaches Restart and Next', async (page) => {
  await visit(page, `${site}10-machine/`, LAPTOP);
  const stage = await stageOf(page);
  await untilShown(stage, 'Camp');
  await press(stage, '3');
  await playUntil(stage, () => parent.document.querySelector('#notice').textContent);
  await untilText(page, '#notice', 'has ended');
  await page.focus('a[rel=next]');
  for (
    let tabs = 0;
    !(await page.evaluate(() => document.activeElement.id === 'restart'));
    tabs++
  ) {
    assert.ok(tabs < 4);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await untilShown(await stageOf(page), 'Camp');
  await page.focus('a[rel=next]');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.is(page.url(), `${site}11-scripts/`);
});

test('only a lesson that takes no taps has keys on the screen', async (page) => {
  for (const [name, hasKeys] of [
    ['03-shared', true],
    ['08-hooks', false],
  ]) {
    await visit(page, `${site}${name}/`, PHONE);
    assert.is(!!(await page.$('.keys button')), hasKeys, name);
  }
});

test('a lesson that expands follows the shape that the reader picks, and still gets the keys', async (page) => {
  await visit(page, `${site}17-layout/`, LAPTOP);
  const stage = await stageOf(page);
  for (const [shape, least, most] of [
    ['tall', 0.4, 0.6],
    ['wide', 2, 2.4],
  ]) {
    await page.click(`button[data-shape=${shape}]`);
    await playUntil(
      stage,
      (from, to) => {
        const { width, height } = document.querySelector('canvas');
        return width / height > from && width / height < to;
      },
      least,
      most,
    );
  }
  await playUntil(stage, () => document.hasFocus() && document.activeElement.matches('canvas'));
});

test('axe-core finds nothing wrong, with a type error, a crash and a failed test in the page', async (page) => {
  const mistyped = await serveFolder(
    folder,
    withTypeErrors(() => ['It is not assignable.']),
  );
  await visit(page, `${mistyped}04-testing/`, LAPTOP);
  await stageOf(page);
  await append(page, `throw new Error(5);`);
  await untilText(page, '#status', 'Error: 5');
  await untilText(page, '#types', 'not assignable');
  await untilText(page, '#tests-summary', 'Failed');
  assert.equal(await violationsIn(page), []);
  await page.click('#test');
  await page.setViewport({ width: 390, height: 844 });
  assert.equal(await violationsIn(page), []);
});

test('a swipe up from the timeline scrolls the page, and a sideways one or a tap seeks', async (page) => {
  await visit(page, `${site}20-time-travel/`, PHONE);
  const stage = await stageOf(page);
  await stage.evaluate(() => fakeClock.pass(2));
  await stage.click('scenelet-dev >>> button[aria-expanded]');
  const timeline = await stage.$('scenelet-dev >>> #timeline');
  async function swipe(share, across, down) {
    const { x, y, width } = await timeline.boundingBox();
    const finger = await page.touchscreen.touchStart(x + share * width, y + 13);
    for (const part of across || down ? [0.3, 0.6, 1] : [])
      await finger.move(x + share * width + part * across, y + 13 + part * down);
    await finger.end();
    await stage.evaluate(() => fakeClock.pass(0.5));
    return timeline.evaluate(({ ariaValueNow, ariaValueMax }) => ariaValueNow / ariaValueMax);
  }
  await page.waitForSelector('#stage.with-panel');
  const before = await page.evaluate(() => scrollY);
  assert.is(await swipe(0.5, 0, -90), 1);
  await page.waitForFunction((top) => scrollY > top, {}, before);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await swipe(0.5, -90, 0)) < 0.4);
  assert.ok((await swipe(0.8, 0, 0)) > 0.7);
});

test.run();
