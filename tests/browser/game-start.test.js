// Startail's own page and main.ts, on the release build, on a phone where something is amiss from the start.
import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { holdClock } from '../support/fake-clock.js';
import { hostGame, playOn, releaseOptions, watchPlaces } from '../support/startail.js';

const { test, host, visit, open } = browserSuite("the game's release, as it starts");
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const UNREAD = 'Some of the saved data could not be read.';
const SAVE = readFileSync('tests/fixtures/startail-0.3.0.json', 'utf8');

let address;
const release = () => (address ??= hostGame(host, { build: releaseOptions() }));

/** Runs in a page, and makes it like an iPhone's. */
function removeFullscreen() {
  delete Element.prototype.requestFullscreen;
  for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen'])
    delete Document.prototype[name];
}

/** Runs in a page, and does what a browser does when cookies are blocked. */
function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    },
  });
}

/** Leaves this text as the save. With `isFull`, other data takes all the room that is left. */
async function store(save, { isFull = false } = {}) {
  const page = await open();
  if (save) await page.evaluate((text) => localStorage.setItem('startail', text), save);
  if (!isFull) return;
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('other', (localStorage.other ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });
}

/** Opens the game, or a page with the game in a frame at its top left. `scripts` run before it does. */
async function start(scripts = [], url = release()) {
  const page = await visit('about:blank', PHONE);
  await holdClock(page);
  for (const script of [watchPlaces, ...scripts]) await page.evaluateOnNewDocument(script);
  await page.goto(url);
  const frame = page.frames().at(-1);
  const pass = (seconds) => frame.evaluate((time) => fakeClock.pass(time), seconds);
  const drawn = () => frame.evaluate(() => [...places.keys()]);

  /** Waits for a text, and until its scene takes taps. Returns where the text is. */
  async function find(text) {
    await frame.evaluate(() => places.clear());
    for (const deadline = Date.now() + 20_000; !(await drawn()).includes(text); await pass(0.1))
      assert.ok(Date.now() < deadline, `waited for ${text}, and saw ${await drawn()}`);
    await pass(0.9);
    return frame.evaluate((wanted) => places.get(wanted), text);
  }
  const touch = async (text) => page.touchscreen.tap(...(await find(text)));
  const dialogText = () => frame.evaluate(() => document.querySelector('dialog[open]')?.innerText);
  const saved = (key = 'startail') => frame.evaluate((name) => localStorage.getItem(name), key);
  return { page, pass, drawn, find, touch, dialogText, saved };
}

async function assertNoFullscreen({ touch, find, dialogText }) {
  await touch('Options');
  await touch('Fullscreen: unavailable');
  await touch('Done');
  await find('Play');
  assert.is(await dialogText(), undefined);
}

test('with no Fullscreen API, the option is unavailable', async () => {
  await assertNoFullscreen(await start([removeFullscreen]));
});

test('in a frame that forbids fullscreen, the option is unavailable', async () => {
  const portal = host(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
    <iframe src="${release()}" allow="fullscreen 'none'" width="390" height="800" style="border: 0"></iframe>`);
  await assertNoFullscreen(await start([], portal));
});

test('with storage blocked, the player is told at once, and no event of the start is lost', async () => {
  const game = await start([blockStorage, removeFullscreen]);
  await playOn(game.page, () => {});
  await assertNoFullscreen(game);
  await game.touch('Options');
  await game.touch('Shake: on');
  await game.find('Shake: off');
  await game.pass(6);
  assert.is(await game.dialogText(), undefined);
});

test('with storage full, the player is told, and the game saves once there is room', async () => {
  await store('', { isFull: true });
  const { page, pass, touch, find, saved } = await start();
  await playOn(page, () => pass(1));
  await touch('Options');
  await touch('Shake: on');
  await find('Shake: off');
  await page.evaluate(() => localStorage.removeItem('other'));
  await pass(1);
  assert.is(JSON.parse(await saved()).data.options.shake, false);
});

test('with a damaged save, the player is told, and it is backed up', async () => {
  const damaged = SAVE.slice(0, 300);
  await store(damaged);
  const { find, drawn, saved, dialogText } = await start();
  await find('Play');
  assert.ok((await drawn()).includes(UNREAD));
  assert.equal([await saved('startail.backup1'), await dialogText()], [damaged, undefined]);
});

test('with a damaged save and no room for a backup, the player is told, and it is kept', async () => {
  const damaged = SAVE.slice(0, 300);
  await store(damaged, { isFull: true });
  const { dialogText, saved } = await start();
  assert.match(await dialogText(), /could not be loaded.*Play without saving/s);
  assert.is(await saved(), damaged);
});

test('with a save of 0.3.0, the top five are there, and nothing is said', async () => {
  await store(SAVE);
  const { touch, find, drawn, dialogText, saved } = await start();
  await touch('Top five');
  await find('José 桜');
  assert.not.match((await drawn()).join(), 'saved data');
  assert.is(await dialogText(), undefined);
  assert.equal(JSON.parse(await saved()).data, JSON.parse(SAVE).data);
});

test.run();
