// browsers: chromium firefox
import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { accessibleControls, activate, violationsIn } from '../support/accessibility.js';
import { BROWSER, browserSuite, tap } from '../support/browser.js';
import { pass } from '../support/fake-clock.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { EASY, hostGame, playOn, releaseOptions } from '../support/startail.js';

const { test, host, visit, open } = browserSuite('the game', { inFirefox: ['it is won by keys'] });

/** Painting the sky is most of what these tests cost. */
const SMALL = { width: 400, height: 320 };

async function openGame(options) {
  const page = await visit(hostGame(host, options), SMALL);
  await page.evaluate(watchTexts);
  await arrive(page, 'Play');
  return page;
}

/** Waits for a text, and then for the transition that brought it, which drops presses. */
async function arrive(page, text) {
  await untilDrawn(page, text);
  await pass(page, 0.7);
}

async function reload(page) {
  await page.reload();
  await page.evaluate(watchTexts);
  await arrive(page, 'Play');
}

/** Calls `move` with a rising count until `isDone` holds in the page. */
async function circleUntil(page, isDone, move) {
  await untilDrawn(page, 'Easy');
  const deadline = Date.now() + 40_000;
  for (let count = 0; !(await page.evaluate(isDone)); count++) {
    assert.ok(Date.now() < deadline, 'no loop caught a star');
    await move(count);
  }
}

function steerByKeys(page) {
  return async (count) => {
    const key = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][count % 4];
    await page.keyboard.down(key);
    await pass(page, count % 4 ? 0.4 : 0.7);
    await page.keyboard.up(key);
  };
}

/** Flies the easy night, and goes on to where the name is asked for. */
async function winByKeys(page) {
  await circleUntil(page, () => written.has('The town is lit'), steerByKeys(page));
  await arrive(page, 'Press or tap');
  await tap(page, 'Space');
  await arrive(page, 'Sign the sky');
}

test('it is won by keys, and the score and options outlive a reload', async () => {
  const page = await openGame({ levels: EASY });
  for (const key of ['ArrowUp', 'Enter', 'ArrowLeft', 'Escape', 'ArrowDown', 'Enter'])
    await tap(page, key);
  await winByKeys(page);
  // A click beside the box takes the focus from it.
  await page.mouse.click(5, 300);
  for (const key of ['a', 'd', 'a', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'ada');

  await reload(page);
  for (const key of ['ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'Music: 2');
  for (const key of ['Escape', 'ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'ada');
  const { data } = await page.evaluate(() => JSON.parse(localStorage.startail));
  assert.equal([data.options.music, data.scores.map(({ name }) => name)], [2, ['ada']]);
});

test("two tabs of a release keep each other's scores and options, from a save of 0.2.0", async () => {
  const blank = await open();
  const old = readFileSync('tests/fixtures/startail-0.2.0.json', 'utf8');
  await blank.evaluate((text) => localStorage.setItem('startail', text), old);
  const release = { levels: EASY, build: releaseOptions() };
  const tabs = [await openGame(release), await openGame(release)];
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
    for (const key of ['ArrowUp', 'Enter', ...option]) await tap(page, key);
    await playOn(page, () => pass(page, 1));
    for (const key of ['Escape', 'ArrowDown', 'Enter']) await tap(page, key);
    await winByKeys(page);
    for (const key of [...name.split(''), 'Enter']) await tap(page, key);
    await untilDrawn(page, 'Top five');
  }
  for (const page of tabs)
    await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await blank.waitForFunction(() => /"ada".*"bo"|"bo".*"ada"/.test(localStorage.startail), {
    polling: 50,
  });

  // Each tab shows the other's score while it runs.
  for (const page of tabs) {
    await page.bringToFront();
    for (const name of ['ada', 'bo']) await untilDrawn(page, name);
    assert.is(await page.$('dialog[open]'), null);
  }

  for (const page of tabs) {
    await page.bringToFront();
    await reload(page);
    for (const key of ['ArrowUp', 'Enter']) await tap(page, key);
    for (const text of ['Music: 2', 'Effects: 5', 'Shake: off']) await untilDrawn(page, text);
    for (const key of ['Escape', 'ArrowUp', 'Enter']) await tap(page, key);
    for (const name of ['ZOË', 'MAX', 'ada', 'bo', 'IVY']) await untilDrawn(page, name);
    assert.is(await page.$('dialog[open]'), null);
  }
  const { data } = await blank.evaluate(() => JSON.parse(localStorage.startail));
  const points = data.scores.map(({ score }) => score);
  assert.equal([points.length, points], [5, points.toSorted((a, b) => b - a)]);
});

/** Serves the game under `dev`, as the global `game`. `change` replaces one text in its bundle. */
function hostUnderDev(levels, ...change) {
  const hostEdited = (body, path, type) => {
    if (!change.length || !path.endsWith('main.js')) return host(body, path, type);
    assert.match(body, change[0]);
    return host(body.replace(...change), path, type);
  };
  return hostGame(hostEdited, {
    levels,
    edit: (main) => main.replace(/\bdev\(/, 'window.game = dev('),
    build: { define: { 'import.meta.env.DEV': 'true' } },
  });
}

if (BROWSER === 'chromium')
  test('under dev, a game has one entry and keeps its name, through an edit and a crash', async ({
    errors,
  }) => {
    const page = await visit(hostUnderDev(EASY), SMALL);
    const read = () => page.evaluate(() => JSON.parse(JSON.stringify(game.shared)));
    async function editTo(...change) {
      hostUnderDev(EASY, ...change);
      await page.reload();
      await page.evaluate(watchTexts);
    }
    await page.evaluate(watchTexts);
    await arrive(page, 'Play');
    await tap(page, 'Enter');
    await winByKeys(page);
    await page.waitForFunction(() => localStorage.startail.includes('Kite'));
    const { id, score } = (await read()).flight;

    const doubled = ['POINTS_A_SECOND = 10', 'POINTS_A_SECOND = 20'];
    await editTo(...doubled);
    await arrive(page, 'Sign the sky');
    const { flight } = await read();
    assert.ok(flight.score > score);
    await page.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      const fillText = Reflect.get(prototype, 'fillText');
      prototype.fillText = function (...args) {
        if (args[0] === 'Top five') throw new Error((window.crash = 'planted'));
        fillText.apply(this, args);
      };
    });
    for (const key of ['B', 'O', 'B', 'Enter']) await tap(page, key);
    await page.waitForFunction(() => window.crash);

    await editTo(...doubled);
    await untilDrawn(page, 'Top five');
    assert.equal((await read()).scores, [{ id, name: 'BOB', score: flight.score }]);
    assert.match(errors.shift(), 'planted');
  });

/** One night that goes on after the first catch. */
const LONG = [{ ...EASY[0], goal: 999 }];

/** Starts the long night, and pauses it once a loop has scored. Needs the global `game`. */
async function scoreAndPause(page) {
  await page.evaluate(watchTexts);
  await arrive(page, 'Play');
  await tap(page, 'Enter');
  await circleUntil(page, () => game.shared.flight.score > 0, steerByKeys(page));
  await tap(page, 'p');
  await untilDrawn(page, 'Paused');
  return page.evaluate(() => ({ ...game.shared.flight }));
}

const savedIn = (page) => page.evaluate(() => JSON.parse(localStorage.startail).data);

test('leaving fullscreen pauses, and a reload in mid-game keeps the score', async () => {
  const edit = (main) => main.replace('run(boot(), options)', '(window.game = $&)');
  const page = await visit(hostGame(host, { levels: LONG, edit }), SMALL);
  await scoreAndPause(page);
  await page.evaluate(() => document.documentElement.requestFullscreen());
  await page.waitForFunction(() => game.shared.fullscreen === 'on');
  await tap(page, 'p');
  await page.evaluate(() => (written.clear(), document.exitFullscreen()));
  await untilDrawn(page, 'Paused');

  const { id, score } = await page.evaluate(() => ({ ...game.shared.flight }));
  await reload(page);
  assert.equal((await savedIn(page)).scores, [{ id, name: 'Kite', score }]);
});

test('leaving the fullscreen of a portal around the game pauses it', async () => {
  const page = await visit(
    host(`<iframe src="${hostGame(host, { levels: LONG })}"></iframe>`),
    SMALL,
  );
  const [, frame] = page.frames();
  await frame.evaluate(watchTexts);
  await page.evaluate(() => document.querySelector('iframe').requestFullscreen());
  await frame.waitForFunction(() => matchMedia('(display-mode: fullscreen)').matches);
  await frame.focus('canvas');
  await arrive(frame, 'Play');
  await page.keyboard.press('Enter');
  await arrive(frame, 'Easy');
  assert.not(await frame.evaluate(() => written.has('Paused')));
  await page.evaluate(() => document.exitFullscreen());
  await untilDrawn(frame, 'Paused');
});

test('under dev, an edit to the scoring in mid-game adds no entry, and saving goes on', async () => {
  const page = await visit(hostUnderDev(LONG), SMALL);
  const { id, score } = await scoreAndPause(page);
  hostUnderDev(LONG, '10 * stars * stars', '20 * stars * stars');
  await page.reload();
  await page.evaluate(watchTexts);
  await page.waitForFunction((doubled) => game.shared.flight.score === doubled, {}, 2 * score);
  await arrive(page, 'Paused');
  assert.equal((await savedIn(page)).scores, []);

  for (const key of ['ArrowUp', 'Enter']) await tap(page, key);
  await untilDrawn(page, 'Give up?');
  for (const key of ['ArrowDown', 'Enter']) await tap(page, key);
  await page.waitForFunction(() => localStorage.startail.includes('Kite'));
  assert.equal((await savedIn(page)).scores, [{ id, name: 'Kite', score: 2 * score }]);
});

test('a bad levels.json is refused by name', async () => {
  const page = await visit(hostGame(host, { levels: { error: 'busy' } }));
  await page.evaluate(watchTexts);
  await untilDrawn(page, 'levels.json');
});

test('a crash shows its message as text, and the game can start again', async () => {
  const page = await openGame();
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = () => {
      throw new Error('<b>broken</b>');
    };
  });
  const dialog = await page.waitForSelector('dialog[open]');
  assert.match(await dialog.evaluate(({ innerText }) => innerText), /has stopped.*<b>broken/s);
  const button = await page.waitForSelector('dialog button', { visible: true });
  await Promise.all([page.waitForNavigation(), button.click()]);
  await page.evaluate(watchTexts);
  await untilDrawn(page, 'Play');
});

test('axe-core finds no fault in its menus or its name entry', async () => {
  const page = await openGame({ levels: EASY });
  const check = async (keys, text) => {
    for (const key of keys) await tap(page, key);
    await arrive(page, text);
    assert.ok(await page.$(`::-p-text(${text}), [aria-label="${text}"]`), `${text} has no element`);
    assert.equal(await violationsIn(page), [], text);
  };
  await check([], 'Top five');
  await check(['ArrowUp', 'Enter'], 'Fullscreen: off');
  for (const key of ['Escape', 'ArrowDown', 'Enter']) await tap(page, key);
  await arrive(page, 'Easy');
  await check(['Escape'], 'Resume');
  await check(['ArrowUp', 'Enter'], 'Yes');
  for (const key of ['Escape', 'Escape']) await tap(page, key);
  await winByKeys(page);
  await check([], 'Done');
});

if (BROWSER === 'chromium')
  test('a screen reader gets the rules, and in play the HUD as it changes, and can pause', async () => {
    const page = await openGame({ levels: LONG });
    const hear = (words) =>
      page.waitForFunction(
        (source) => new RegExp(source).test(document.querySelector('[role=status]')?.textContent),
        {},
        words.source,
      );
    await hear(/Loop your tail.*Steer with.*Pause with/);
    await activate(page, 'Play');
    await circleUntil(
      page,
      () => [...written].some((text) => /^[1-9]\d* \//.test(text)),
      steerByKeys(page),
    );
    await hear(/^Kites: 3\. Caught: [1-9]\d* of 999\. Score: [1-9]\d*0\.$/);
    assert.equal(await accessibleControls(page), ['application Startail', 'button Pause']);
    await activate(page, 'Pause');
    await untilDrawn(page, 'Paused');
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

test.run();
