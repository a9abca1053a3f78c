// Every lesson, played by touch on its page in the built site. A lesson's own tests press its keys.
import * as assert from 'uvu/assert';
import { lessonNames, readLesson } from '../../site/build/lessons.js';
import { builtSite } from '../site/built-site.js';
import { pass, step } from '../support/fake-clock.js';
import {
  onePageSuite,
  resultsOf,
  serveFolder,
  stageOf,
  textOf,
  untilShown,
  untilText,
  withoutTypes,
} from '../support/site.js';

const site = await serveFolder(await builtSite(), withoutTypes);
const PHONE = { width: 390, height: 844, hasTouch: true };
const test = onePageSuite('the lessons', PHONE);

/** For each lesson, steps of a text to wait for, and then a key on the screen or a place in its 800 by 600 to tap. */
const PLAYS = {
  '01-functions': [['Sunrise', [400, 300]], ['Good morning', [400, 300]], ['Sunrise']],
  '02-factories': [['Coin Dash', [400, 300]], ['Score: 0']],
  '03-shared': [
    ['High Score: 0', [400, 300]],
    ['Score: 0', 'Space'],
    ['Score: 10', 'Escape'],
    ['High Score: 10'],
  ],
  '05-phases': [['Keep it up', [400, 300]], ['Kick here']],
  '06-pause': [['Stars', [720, 50]], ['Paused', [400, 300]], ['Stars']],
  '07-transitions': [['Valley 1', [500, 540]], ['Valley 2', [700, 540]], ['Valley 3']],
  '08-hooks': [
    ['Music box', [400, 300]],
    ['Leave', [400, 300]],
    ['Paused', [400, 300]],
    ['Leave', [400, 530]],
    ['Music box'],
  ],
  '09-menus': [['Aquarium', [400, 310]], ['Pause', [700, 50]], ['Resume']],
  '10-machine': [['Camp', [150, 525]], ['7 left', [650, 525]], ['6 left']],
  '11-scripts': [['The Ferry', [400, 300]], ['to row', [700, 50]], ['Paused']],
  '12-loading': [['on purpose', [400, 300]], ['to rise']],
  '14-input': [['Rebind', [600, 55]], ['to hop with', [400, 400]], ['Apples']],
  '16-tapes': [['eaten 0', [230, 520]], ['eaten 0', [570, 520]], ['cm of fish']],
  '15-arcade': [['Arcade', [400, 310]], ['Pump it up']],
  '17-layout': [['Streak']],
  '18-text-entry': [['in lights', [610, 195]], ['Rename', [680, 540]], ['in lights']],
  '19-tasks': [['1 Call', [590, 540]], ['Mend', [200, 540]], ['No answer']],
  '20-time-travel': [['Second Chance', [400, 300]], [' m']],
  '21-webgl': [['Wormhole', [400, 300]], ['Streak']],
  '22-dialogue': [['Who are you?', [600, 230]], ['Coins:\u00a012']],
};

const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
const foreignLoads = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.startsWith('http') && !name.startsWith(location.origin)),
  );

async function touch(page, target) {
  if (typeof target === 'string') return page.tap(`[data-code=${target}]`);
  const box = await (await page.$('iframe')).boundingBox();
  await page.touchscreen.tap(
    box.x + (target[0] / 800) * box.width,
    box.y + (target[1] / 800) * box.width,
  );
}

/** The texts of the next frame of a stage. */
async function nextTexts(stage) {
  await stage.evaluate(() => written.clear());
  await step(stage);
  return stage.evaluate(() => [...written].join('\n'));
}

/** The top of the left ball in lesson 13. */
const ballTop = (stage) =>
  stage.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(200, 100, 1, 400);
    return 100 + data.findIndex((red, index) => index % 4 === 0 && red === 0xef) / 4;
  });

/** The lessons in which it matters when a press comes. */
const TIMED_PLAYS = {
  async '04-testing'(stage, press) {
    // The needle reaches the middle of the green after a second and a half.
    await step(stage, 90);
    await press();
    assert.match(await nextTexts(stage), 'Round 2');
    await press();
    assert.match(await nextTexts(stage), 'Missed');
  },
  async '13-fixed-step'(stage, press) {
    await step(stage, 20);
    const start = await ballTop(stage);
    await step(stage, 18);
    const fallen = await ballTop(stage);
    await press();
    await step(stage, 12);
    const kicked = await ballTop(stage);
    assert.ok(start < fallen && 100 < kicked && kicked < fallen, [start, fallen, kicked].join());
  },
};

async function play(page, name) {
  const stage = await stageOf(page);
  if (name in TIMED_PLAYS) {
    return TIMED_PLAYS[name](stage, async () => {
      await touch(page, [400, 300]);
      await step(stage);
    });
  }
  for (const [shown, target] of PLAYS[name]) {
    await untilShown(stage, shown);
    if (!target) break;
    // A transition takes no presses.
    if (/transitions|machine/.test(name)) await pass(stage, 0.7);
    await touch(page, target);
    await step(stage, 2);
  }
}

for (const { name, test: tests } of lessonNames().map(readLesson)) {
  test(`${name} plays on a phone, and passes any tests in its page`, async (page) => {
    await page.goto(`${site}${name}/`);
    await play(page, name);
    assert.equal(
      [await textOf(page, '#status'), await scrollsSideways(page), await foreignLoads(page)],
      ['', false, []],
    );
    if (!tests) return;
    await untilText(page, '#tests-summary', 'passed');
    const results = await resultsOf(page);
    assert.equal(
      results.filter((row) => !row.startsWith('passed')),
      [],
    );
    assert.ok(results.length >= tests.match(/^\s*test\(/gm).length);
  });
}

test.run();
