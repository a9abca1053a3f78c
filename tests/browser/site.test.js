import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { lessonNames } from '../../site/build/lessons.js';
import { builtSite } from '../site/built-site.js';
import { violationsIn } from '../support/accessibility.js';
import { holdClock } from '../support/fake-clock.js';
import { watchTexts } from '../support/page-texts.js';
import { NO_ANSWER, onePageSuite, serveFolder, untilShown, untilText } from '../support/site.js';

const folder = await builtSite();
const site = await serveFolder(folder);
const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 390, height: 844 };
const test = onePageSuite('the front page and the manual', LAPTOP);

async function visit(page, address, screen) {
  await page.setViewport(screen);
  await page.goto(address);
}

const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test('the front page shows the game on its first screen, and a click plays it', async (_, openTab) => {
  const page = await openTab();
  await holdClock(page);
  for (const screen of [LAPTOP, PHONE]) {
    await visit(page, site, screen);
    assert.ok(await isInView(page, '.game img'));
  }
  await follow(page, '.game');
  await page.evaluate(watchTexts);
  await untilShown(page, 'Options');
});

test('each lesson has a card, whose picture loads', async (page) => {
  await visit(page, site, LAPTOP);
  const cards = await page.$$eval('.cards a', (links) =>
    Promise.all(
      links.map(async (link) => {
        const image = Object.assign(link.querySelector('img'), { loading: 'eager' });
        await new Promise((done) =>
          image.complete ? done() : (image.onload = image.onerror = done),
        );
        return [link.href, image.naturalWidth];
      }),
    ),
  );
  assert.equal(
    cards,
    lessonNames().map((name) => [`${site}${name}/`, 480]),
  );
});

test('no page scrolls sideways on a phone', async (page) => {
  await visit(page, site, PHONE);
  const manual = readdirSync(join(folder, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.html'))
    .map((name) => `docs/${name}`);
  for (const address of ['', 'files/demos/game/src/main.ts.html', ...manual]) {
    await page.goto(site + address);
    const overflow = await page.$eval('html', (html) => html.scrollWidth - html.clientWidth);
    assert.is(overflow, 0, address);
  }
});

test('on a phone, Contents leads to the other pages, and the header back to the lessons', async (page) => {
  await visit(page, `${site}docs/saves.html`, PHONE);
  await page.click('.to-contents');
  assert.ok(await isInView(page, '#site-contents a'));
  await follow(page, '#site-contents [href="input.html"]');
  assert.is(await page.$eval('[aria-current]', ({ href }) => href), `${site}docs/input.html`);
  await follow(page, 'header [href$="#lessons"]');
  assert.ok(await isInView(page, '.cards a'));
});

test('the search leads to the section, by keys alone, from a page at any depth', async (page) => {
  for (const [address, screen] of Object.entries({ '': LAPTOP, 'docs/internals/': PHONE })) {
    await visit(page, site + address, screen);
    await page.type('#site-query', 'persist');
    await untilText(page, '#site-results mark', 'persist');
    assert.ok(await isInView(page, '#site-results a'));
    await page.keyboard.press('ArrowDown');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    assert.match(page.url(), `${site}docs/saves.html#`);
  }
});

test("the search leads from the manual to the front page's tables", async (page) => {
  await visit(page, `${site}docs/internals/`, PHONE);
  await page.type('#site-query', 'pygame');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.is(page.url(), `${site}#coming-from-pygame`);
});

test('the search forgives a slip, and says when it finds nothing or cannot load', async (page) => {
  let isAway = true;
  const shaky = await serveFolder(folder, (path) =>
    isAway && path === 'search.json' ? NO_ANSWER : undefined,
  );
  await visit(page, `${shaky}docs/`, LAPTOP);
  await page.type('#site-query', 'gamep');
  await untilText(page, '#site-found', 'did not load');
  isAway = false;
  await page.keyboard.type('ods');
  await untilText(page, '#site-results a', 'Gamepads');
  await page.keyboard.press('Escape');
  await page.keyboard.type('(qqqq');
  await untilText(page, '#site-found', 'Nothing');
});

test('the search shows a heading as text, and gives way to the page', async (page) => {
  await visit(page, `${site}docs/`, PHONE);
  await page.type('#site-query', 'jsonAt');
  await untilText(page, '#site-results b', 'jsonAt<T>(url)');
  await page.mouse.click(2, 800);
  assert.is(await page.$('#site-results a'), null);
  await page.click('#site-query');
  await page.waitForSelector('#site-results a');
  await page.focus('main a');
  assert.is(await page.$('#site-results a'), null);
});

test('the first Tab presses skip to the text and to the contents', async (page) => {
  for (const [tabs, target] of [
    [1, 'main'],
    [2, '#site-contents'],
  ]) {
    await visit(page, `${site}docs/index.html`, LAPTOP);
    for (let left = tabs; left > 0; left--) await page.keyboard.press('Tab');
    assert.ok(await isInView(page, '.skip:focus'));
    for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
    assert.ok(await page.$(`${target} :focus`), target);
  }
});

test('axe-core finds nothing wrong', async (page) => {
  const screens = { '': LAPTOP, 'docs/saves.html': PHONE, 'docs/starter.html': LAPTOP };
  for (const [address, viewport] of Object.entries(screens)) {
    await visit(page, site + address, viewport);
    await page.type('#site-query', 'menu');
    await untilText(page, '#site-found', 'Showing');
    assert.equal(await violationsIn(page), [], address);
  }
});

test.run();
