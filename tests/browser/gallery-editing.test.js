// Edits, drafts, saves and tests on a lesson's page, with no language service.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { readLesson } from '../../site/build/lessons.js';
import { builtSite } from '../site/built-site.js';
import { step } from '../support/fake-clock.js';
import {
  append,
  clickAndAnswer,
  EDITOR,
  forget,
  onePageSuite,
  playUntil,
  press,
  resultsOf,
  rewrite,
  serveFolder,
  stageOf,
  textOf,
  untilShown,
  untilText,
  untilTitled,
  withoutTypes,
  withoutWorkers,
} from '../support/site.js';

const folder = await builtSite();
const site = await serveFolder(folder, withoutWorkers);
const LAPTOP = { width: 1366, height: 650 };
const RETITLE = `document.title = 'edited' as string;`;
const test = onePageSuite('editing a lesson', LAPTOP, (page) => forget(page, site));

async function open(page, name, address = site) {
  await page.goto(`${address}${name}/`);
  await stageOf(page);
  return page;
}

const isInEditor = (page) => page.evaluate(() => document.activeElement.matches('.cm-content'));

test('an edit reruns at once, keeps the focus, outlives the tab, and is undone only on a yes', async (page, openTab) => {
  const first = await open(await openTab(), '01-functions');
  await append(first, RETITLE);
  await untilTitled(first, 'edited');
  assert.ok(await isInEditor(first));
  await first.close();
  await page.bringToFront();
  // A tab goes on closing for a moment, and then leaves only its draft.
  await page.waitForFunction(() => localStorage.length === 1);

  await open(page, '01-functions');
  await clickAndAnswer(page, '#original', 'dismiss');
  await page.reload();
  await untilTitled(page, 'edited');
  await clickAndAnswer(page, '#original');
  await untilTitled(page, 'Scenes as functions');
  assert.equal(await page.$eval('#original', ({ disabled }) => [disabled, localStorage.length]), [
    true,
    0,
  ]);
});

const untilHolds = (page, part) => untilText(page, EDITOR, part);

test("two tabs follow each other's edits, so neither loses one", async (one, openTab) => {
  await open(one, '01-functions');
  const other = await open(await openTab(), '01-functions');
  await append(other, '// first\n');
  await one.bringToFront();
  await untilHolds(one, '// first');
  await append(one, RETITLE);
  await other.bringToFront();
  await untilTitled(other, 'edited');
  await other.reload();
  await untilTitled(other, 'edited');
  await append(other, '// last');
  assert.match(await textOf(other, EDITOR), `// first${RETITLE}// last`);
  await clickAndAnswer(other, '#original');
  await one.bringToFront();
  await untilTitled(one, 'Scenes as functions');
});

test('edits to an earlier release are set aside, and can be brought back or discarded', async (page) => {
  let release = 'Sunrise';
  const changing = await serveFolder(folder, (path) =>
    path === '01-functions/index.html'
      ? readFileSync(join(folder, path), 'utf8').replaceAll('Sunrise', release)
      : withoutWorkers(path),
  );
  await open(page, '01-functions', changing);
  const isOffered = () => page.$eval('#earlier', ({ hidden }) => !hidden);
  await rewrite(page, '// old edit');
  assert.not(await isOffered());
  release = 'Daybreak';
  await page.reload();
  await untilShown(await stageOf(page), 'Daybreak');
  await rewrite(page, '// new edit');
  await page.reload();
  await clickAndAnswer(page, '#discard', 'dismiss');
  for (const text of ['// old edit', '// new edit']) {
    await page.click('#bring-back');
    assert.is(await textOf(page, EDITOR), text);
  }
  await clickAndAnswer(page, '#discard');
  await page.reload();
  assert.equal([await isOffered(), await untilHolds(page, 'edit')], [false, '// new edit']);
});

test('with a draft that does not compile, the lesson as it came plays, and Restart works', async (page) => {
  await open(page, '01-functions');
  await append(page, 'const = ;');
  await page.reload();
  await untilText(page, '#status', 'syntax error');
  await untilShown(await stageOf(page), 'Sunrise');
  await page.click('#restart');
  await untilShown(await stageOf(page), 'Sunrise');
  assert.match(await textOf(page, '#status'), 'syntax error');
});

test('an edit that froze the page waits on the next visit, until Restart', async (page) => {
  await open(page, '01-functions');
  // A page that froze on this line would leave the storage as it is there.
  await append(page, `parent.left = JSON.stringify(parent.localStorage); ${RETITLE}`);
  await untilTitled(page, 'edited');
  const left = await page.evaluate(() => window.left);
  await forget(page, site);
  await page.evaluate((items) => void Object.assign(localStorage, JSON.parse(items)), left);
  await page.goto(`${site}01-functions/`);
  await untilText(page, '#stage', 'froze');
  await page.click('#restart');
  await untilTitled(page, 'edited');
  await page.reload();
  await untilTitled(page, 'edited');
});

test('a stray quote that is typed while the game reloads keeps its message', async (page) => {
  let gate;
  const slow = await serveFolder(folder, (path) =>
    path === 'stage.js' ? gate : withoutWorkers(path),
  );
  await open(page, '01-functions', slow);
  let letLoad;
  gate = new Promise((resolve) => (letLoad = resolve));
  await page.$eval('iframe', (frame) => (frame.id = 'old'));
  await append(page, RETITLE);
  await page.waitForSelector('iframe:not(#old)');
  await append(page, `'`);
  await untilText(page, '#status', 'syntax error');
  letLoad();
  await untilTitled(page, 'edited');
  assert.match(await textOf(page, '#status'), 'syntax error');
});

test('where storage is blocked, lessons run and restart, and the page says that edits are not kept', async (_, openTab) => {
  const page = await openTab();
  await page.evaluateOnNewDocument(() => {
    for (const storage of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  for (const [name, text] of [
    ['09-menus', 'Aquarium'],
    ['16-tapes', 'eaten'],
  ]) {
    await page.goto(`${site}${name}/`);
    await untilShown(await stageOf(page), text);
    await append(page, RETITLE);
    await untilTitled(page, 'edited');
    await page.click('#restart');
    await untilShown(await stageOf(page), text);
    assert.equal(
      [await textOf(page, '#status'), await page.$eval('#unsaved', ({ hidden }) => hidden)],
      ['', false],
    );
  }
});

test('a lesson that has saved offers to clear its save, and no other, so that a new default shows', async (page) => {
  async function openOptions(fish) {
    const stage = await stageOf(page);
    await untilShown(stage, 'Aquarium');
    for (const key of ['ArrowDown', 'Enter']) await press(stage, key);
    await untilShown(stage, `Fish: ${fish}`);
    return stage;
  }
  await open(page, '09-menus');
  await page.evaluate(() => localStorage.setItem('another game', 'kept'));
  const stage = await openOptions(6);
  await press(stage, 'ArrowRight');
  await untilShown(stage, 'Fish: 7');
  await playUntil(stage, () => localStorage.getItem('yourname.fish')?.includes('7'));
  await page.waitForSelector('#save:not([hidden])');

  await rewrite(page, readLesson('09-menus').source.replace('fish: 6', 'fish: 12') + RETITLE);
  await untilTitled(page, 'edited');
  await page.click('#restart');
  const restarted = await openOptions(7);
  // A change that is still to be written must not bring the save back.
  await press(restarted, 'ArrowRight');
  await page.click('#clear-save');
  await openOptions(12);
  assert.is(await page.evaluate(() => localStorage.getItem('another game')), 'kept');

  await open(page, '01-functions');
  assert.ok(await page.$eval('#save', ({ hidden }) => hidden));
});

test('a default is not saved as it is typed, but once the reader plays', async (page) => {
  const { source } = readLesson('09-menus');
  await open(page, '09-menus');
  let stage;
  for (const speed of [1, 15]) {
    await rewrite(
      page,
      `${source.replace('fish: 6', `fish: 6, speed: ${speed}`)}document.title = ${speed};`,
    );
    await untilTitled(page, `${speed}`);
    stage = await stageOf(page);
    await playUntil(stage, () => localStorage.getItem('yourname.fish')?.includes('speed'));
  }
  await (await stage.$('canvas')).click({ offset: { x: 5, y: 5 } });
  const saved = () => Object.entries(localStorage).find(([key]) => key.endsWith('.fish'))[1];
  assert.match(await page.evaluate(saved), /speed\W+15/);
});

test("a lesson's storage has only its own items, so clearing it erases nothing else", async (page) => {
  const other = await stageOf(await open(page, '02-factories'));
  await other.evaluate(() => (localStorage.best = sessionStorage.best = 9));
  const stage = await stageOf(await open(page, '01-functions'));
  await append(page, '// kept');
  const seen = await stage.evaluate(() =>
    [localStorage, sessionStorage].map((storage) => {
      storage.setItem('mine', 1);
      const before = [JSON.stringify(storage), storage.length, storage.key(0), 'best' in storage];
      storage.removeItem('best');
      storage.clear();
      return [...before, storage.getItem('mine')];
    }),
  );
  for (const each of seen) assert.equal(each, ['{"mine":"1"}', 1, 'mine', false, null]);
  await page.reload();
  assert.ok(await page.$('#code.edited'));
  const again = await stageOf(await open(page, '02-factories'));
  assert.equal(await again.evaluate(() => [localStorage.best, sessionStorage.best]), ['9', '9']);
});

test('a field takes text on the stage, but never the focus from the editor', async (page) => {
  await open(page, '18-text-entry');
  await append(page, RETITLE);
  await untilTitled(page, 'edited');
  const stage = await stageOf(page);
  await step(stage);
  const input = await stage.$('input');
  await step(stage, 3);
  assert.ok(await isInEditor(page));
  await input.click();
  await page.keyboard.type('Ada');
  await untilShown(stage, 'Ada');
});

test('under dev, an edit keeps the place and the focus, the panel opens, and Restart starts afresh', async (page) => {
  await open(page, '20-time-travel');
  let stage = await stageOf(page);
  await untilShown(stage, 'Second Chance');
  await press(stage, 'Space');
  await untilShown(stage, 'Tripped');
  await append(page, RETITLE);
  await untilTitled(page, 'edited');
  stage = await stageOf(page);
  await untilShown(stage, 'Tripped');
  assert.ok(await isInEditor(page));
  await stage.click('scenelet-dev >>> button[aria-expanded]');
  assert.ok(await (await stage.$('scenelet-dev >>> [role=slider]')).isVisible());
  await page.click('#restart');
  await untilShown(await stageOf(page), 'Second Chance');
});

test('if the types do not load, the page says so, and edits still run', async (page) => {
  const broken = await serveFolder(folder, (path) =>
    path === 'types.json' ? 'Gateway timeout' : undefined,
  );
  await page.goto(`${broken}02-factories/`);
  await untilText(page, '#checker', 'did not load');
  await append(page, `document.title = 'edited';`);
  await untilTitled(page, 'edited');
});

const tested = await serveFolder(folder, withoutTypes);
const IMPORTS = `import { test } from 'uvu';\nimport * as assert from 'uvu/assert';\n`;

async function openTested(page, anchor = '') {
  await forget(page, tested);
  await page.goto(`${tested}04-testing/${anchor}`);
  await untilText(page, '#tests-summary', '4 of 4 tests passed');
}

test('the test can be edited, keeps its draft, and leaves the game alone', async (page) => {
  await openTested(page);
  await page.$eval('iframe', (frame) => (frame.id = 'same'));
  await page.click('article a[href="#test"]');
  await rewrite(
    page,
    `${IMPORTS}test('<b>waits</b>', async () => assert.is(await Promise.resolve(1), 1));
    test('rejects', () => Promise.reject('a string'));
    test.skip('later', () => {});
    test.run();`,
  );
  const expected = ['passed: <b>waits</b>', 'failed: rejectsa string', 'skipped: later'];
  await untilText(page, '#tests-summary', '1 of 3');
  assert.equal([await resultsOf(page), !!(await page.$('#same'))], [expected, true]);
  await page.reload();
  await untilText(page, '#tests-summary', '1 of 3');
  await clickAndAnswer(page, '#original');
  await untilText(page, '#tests-summary', '4 of 4');
});

test('a test that no run() comes after fails, and says where and why', async (page) => {
  await openTested(page, '#test');
  const line = readLesson('04-testing').test.split('\n').length;
  await append(page, `test('late', () => assert.ok(false));`);
  await untilText(page, '#tests[data-state=failed] summary', '4 of 5 tests passed. Failed: late');
  assert.match(
    (await resultsOf(page)).at(-1),
    `Line ${line} of the test: Error: This test never ran`,
  );
});

test('an endless loop that fills the memory gets its line, in the tests too, and on the next visit', async (page) => {
  const endless =
    'const map = []; for (let y = 0; y < 600; y + 1) map.push(new Array(800).fill(0));';
  const { source, test: tests } = readLesson('07-transitions');
  await page.goto(`${tested}07-transitions/`);
  await append(page, endless);
  await page.reload();
  const message = `Line ${source.split('\n').length}: Error: This loop does not end`;
  await untilText(page, '#status', message);
  await untilText(page, '#results', message);
  await untilText(page, '#stage', 'was stopped');
  await clickAndAnswer(page, '#original');
  await page.click('#test');
  await append(page, `test('catches', () => { try { ${endless} } catch {} }); test.run();`);
  await untilText(
    page,
    '#results',
    `Line ${tests.split('\n').length} of the test: Error: This loop`,
  );
});

test('a script that a test plays for long is no endless loop', async (page) => {
  await openTested(page, '#test');
  // Each frame makes a megabyte, which the guards count as 4 milliseconds.
  await rewrite(
    page,
    `${IMPORTS}import { script } from 'scenelet';
    import { simulate } from 'scenelet/testing';
    const endless = () => script(function* () { while (true) yield void new Uint8Array(1e6); });
    test('plays', () => simulate(endless()).wait(10));
    test('with a stub', () => { Math.random = () => 0; simulate(endless()).wait(10); });
    test.run();`,
  );
  assert.is(await untilText(page, '#tests-summary', 'of 2'), '2 of 2 tests passed');
});

test('tests that froze the page wait on the next visit, until Restart', async (page) => {
  await openTested(page, '#test');
  await rewrite(page, `${IMPORTS}test('waits', () => new Promise(() => {})); test.run();`);
  await untilText(page, '#tests-summary', 'Running');
  const left = await page.evaluate(() => JSON.stringify(localStorage));
  await forget(page, tested);
  await page.evaluate((items) => void Object.assign(localStorage, JSON.parse(items)), left);
  await page.goto(`${tested}04-testing/`);
  await untilText(page, '#tests-summary', 'froze');
  await page.click('#restart');
  await untilText(page, '#tests-summary', 'Running');
});

test("a lesson's JSON can be edited, and a mistake in it gets its line", async (page) => {
  const words = readLesson('22-dialogue').files['words.json'];
  await open(page, '22-dialogue');
  await page.click('article a[href="#words-json"]');
  await rewrite(page, words.replace('"Ruby"', '"Ruby",'));
  assert.match(await untilText(page, '#status', 'comma'), 'Line 18 of words.json: This is not');
  await page.reload();
  await untilShown(await stageOf(page), 'Good');
  await page.$eval('iframe', (frame) => (frame.id = 'old'));
  await rewrite(page, words.replace('Good evening', 'Howdy'));
  await page.waitForSelector('iframe:not(#old)');
  await untilShown(await stageOf(page), 'Howdy');
  assert.is(await textOf(page, '#status'), '');
});

test('Copy as test makes a test that runs on the page, and a crash names only the lesson', async (page) => {
  const stage = await stageOf(await open(page, '16-tapes', tested));
  await untilShown(stage, 'eaten');
  await press(stage, 'Digit2');
  const report = await stage.waitForSelector('scenelet-dev >>> #crash:has(#place:not(:empty))');
  const calls = await report.evaluate(({ textContent }) => textContent.match(/[\w.]+(?=:\d+:)/g));
  assert.equal([...new Set(calls)], ['lesson.ts']);
  const copied = await stage.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.clipboard.writeText = resolve;
        const buttons = document
          .querySelector('scenelet-dev')
          .shadowRoot.querySelectorAll('button');
        [...buttons].find(({ textContent }) => textContent === 'Copy as test').click();
      }),
  );
  assert.equal([...new Set(copied.match(/[\w.]+\.(ts|js|json)\b/g))], ['lesson.ts']);
  await page.click('#test');
  await rewrite(page, copied);
  await untilText(page, '#tests-summary', '0 of 1');
  assert.match((await resultsOf(page))[0], /reduce of empty array/i);
});

test('a test that never ends hangs neither the page nor the game, and is named when its time is up', async (page) => {
  await openTested(page, '#test');
  // The time limit is the page's only long timer. This keeps it, to be run out by hand.
  await page.evaluate(() => {
    const real = setTimeout;
    window.limits = [];
    window.setTimeout = (action, delay) =>
      delay > 10_000 ? void limits.push(action) : real(action, delay);
  });
  await rewrite(page, `${IMPORTS}test('spins', () => /(a+)+b/.test('a'.repeat(99))); test.run();`);
  // One as the files load, and one as the test starts.
  await page.waitForFunction(() => limits.length === 2);
  await untilShown(await stageOf(page), 'Round 1');
  await page.evaluate(() => limits.at(-1)());
  assert.match((await resultsOf(page))[0], 'failed: spinsIt did not end');
  await append(page, ' ');
  await untilText(page, '#tests-summary', 'Running');
  await clickAndAnswer(page, '#original');
  await untilText(page, '#tests-summary', '4 of 4');
});

test.run();
