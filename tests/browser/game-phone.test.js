// Only Chromium can emulate a phone's keyboard and notch, and be read without a gesture.
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { boot } from '../../demos/game/src/game.ts';
import { createShared } from '../../demos/game/src/shared.ts';
import { assets } from '../../demos/game/tests/support.ts';
import { browserSuite } from '../support/browser.js';
import { holdClock } from '../support/fake-clock.js';
import { EASY, hostGame, watchPlaces } from '../support/startail.js';

const { test, host, visit } = browserSuite('the game on a phone');
const UPRIGHT = { width: 390, height: 844, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...UPRIGHT, width: 844, height: 390 };

/** The game's own main.ts, with `record` in place of `run`. */
const recorded = (main) =>
  `import { record } from 'scenelet/dev'; ${main.replace('run(boot(), options)', '(window.game = record(boot, options))')}`;

/** Runs in the page. */
function countNotes() {
  window.notes = 0;
  const start = Reflect.get(OscillatorNode.prototype, 'start');
  OscillatorNode.prototype.start = function (time) {
    window.notes++;
    start.call(this, time);
  };
}

async function openPhone() {
  const page = await visit('about:blank', UPRIGHT);
  await holdClock(page);
  for (const script of [watchPlaces, countNotes]) await page.evaluateOnNewDocument(script);
  await page.goto(hostGame(host, { levels: EASY, edit: recorded }));
  const cdp = await page.createCDPSession();

  /** The driver's own `evaluate` counts as a gesture, and would allow sound and fullscreen. */
  const read = async (expression) =>
    (await cdp.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;

  /** Lets time pass until `expression` holds. */
  async function until(expression, meanwhile) {
    const deadline = Date.now() + 40_000;
    for (let count = 0; !(await read(expression)); count++) {
      assert.ok(Date.now() < deadline, `waited for ${expression}`);
      await meanwhile?.(count);
      await read('fakeClock.pass(0.1)');
    }
  }

  /** Waits for a text, and until its scene takes taps. Returns where the text is. */
  async function find(text) {
    await read('places.clear()');
    await until(`places.has('${text}')`);
    await read('fakeClock.pass(0.9)');
    return read(`places.get('${text}')`);
  }
  const touch = async (text) => page.touchscreen.tap(...(await find(text)));
  return { page, cdp, read, until, find, touch };
}

/** Checks that the canvas covers the window, and that the game has the window's shape. */
async function assertFills({ read, until }, { width, height }) {
  await until(`game.canvas.width === ${width} && game.canvas.height === ${height}`);
  const box = await read('game.canvas.getBoundingClientRect().toJSON()');
  assert.equal([box.x, box.y, box.width, box.height], [0, 0, width, height]);
  const { arena } = await read('game.shared.sky');
  assert.ok(Math.abs(arena.width / arena.height - width / height) < 0.01);
}

test('it is paused by touch, turned, and resumed on a sky of the new shape', async () => {
  const phone = await openPhone();
  const { page, read, until, find, touch } = phone;
  await touch('Play');
  await page.touchscreen.tap(370, (await find('0 / 1'))[1]);
  await find('Paused');
  await assertFills(phone, UPRIGHT);
  await page.setViewport(SIDEWAYS);
  await assertFills(phone, SIDEWAYS);
  const time = await read('game.shared.sky.time');
  await touch('Resume');
  await until(`game.shared.sky.time > ${time}`);
});

test('by touch alone it fills the screen, goes fullscreen and takes a name, and its tape replays', async () => {
  const phone = await openPhone();
  const { page, cdp, read, until, find, touch } = phone;
  await find('Options');
  assert.is(await read('notes'), 0);
  await touch('Options');
  await until('notes > 0');
  await touch('Fullscreen: off');
  await find('Fullscreen: on');
  await touch('Done');
  await touch('Play');
  await until('game.shared.sky?.time > 0');
  await assertFills(phone, UPRIGHT);

  await page.setViewport(SIDEWAYS);
  await assertFills(phone, SIDEWAYS);
  await page.touchscreen.touchStart(500, 200);
  await until('game.shared.flight.score > 0', async (count) => {
    const angle = count * 0.3;
    await page.touchscreen.touchMove(422 + 100 * Math.cos(angle), 200 + 100 * Math.sin(angle));
  });
  await page.touchscreen.touchEnd();
  await touch('Press or tap to go on');

  await page.setViewport(UPRIGHT);
  await touch('Your name');
  assert.ok(await read(`document.fullscreenElement.contains(game.canvas)`));
  assert.ok(await read(`document.fullscreenElement.querySelector('input:focus') !== null`));
  await cdp.send('Input.insertText', { text: 'José ' });
  await cdp.send('Input.imeSetComposition', {
    text: 'さくら',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await cdp.send('Input.insertText', { text: '桜' });
  await touch('Done');
  await find('Top five');

  const { scores, flight } = await read('JSON.parse(JSON.stringify(game.shared))');
  assert.equal(scores, [{ id: flight.id, name: 'José 桜', score: flight.score }]);
  assert.equal(await read('JSON.parse(localStorage.startail).data.scores'), scores);
  const game = await replay(await read('JSON.stringify(game.tape())'), boot, {
    assets: { ...assets, levels: EASY },
    shared: createShared(),
  });
  assert.equal([game.stack, game.shared.scores, game.drift], [['top five'], scores, undefined]);
  assert.ok(game.texts.includes('José 桜'));
});

test('its HUD and its pause button are clear of a notch', async () => {
  const { page, cdp, find, touch } = await openPhone();
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
  await touch('Play');
  const [, y] = await find('0 / 1');
  assert.ok(y > 59 + 12, `the HUD is at ${y}`);
  await page.touchscreen.tap(370, y);
  await find('Paused');
});

test.run();
