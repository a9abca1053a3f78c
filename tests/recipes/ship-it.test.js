// The listings of docs/ship-it.md. The focus is in tests/browser/ship-it.test.js.
import { setImmediate as later } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import * as scenelet from 'scenelet';
import { record } from 'scenelet/dev';
import { replay } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openPage } from '../support/page.js';
import { recipeModule, runRecipe } from '../support/recipes.js';

const PAGE = 'docs/ship-it.md';

/** The game with ads, after the player has asked for the next level. `showAd` is the mock's. */
async function askForAd(showAd) {
  const timers = [];
  const portal = { showAd, onPause: (listener) => (portal.setPaused = listener) };
  const setTimeout = (callback, milliseconds) => timers.push({ callback, milliseconds });
  const { game, music, level } = runRecipe(PAGE, "Ads, and the portal's pause", {
    names: ['music', 'level'],
    globals: {
      portal,
      setTimeout,
      Audio: function () {
        return { muted: false };
      },
    },
  });
  /** Lets time pass, and returns the screen's first text and whether the music is muted. */
  async function after(seconds) {
    await later();
    game.wait(seconds);
    return [game.texts[0], music.muted];
  }
  game.click('Next');
  game.frame();
  return { game, music, level, portal, timers, after };
}

/** An ad that starts and ends when the test says so. */
function slowAd() {
  const ad = { requests: 0 };
  ad.show = (start) =>
    new Promise((end, fail) => Object.assign(ad, { start, end, fail, requests: ad.requests + 1 }));
  return ad;
}

const WAITING = ['One moment…', false];
const HELD = ['One moment…', true];
const PLAYING = ['Level 2', false];

test('with no ad, or an SDK that fails, the game goes on at once', async () => {
  const blocked = () => {
    throw new Error('blocked');
  };
  for (const showAd of [async () => {}, async () => blocked(), blocked])
    assert.equal(await (await askForAd(showAd)).after(0.1), PLAYING);
});

test('an ad stops and mutes the game until it ends or fails', async () => {
  for (const outcome of ['end', 'fail']) {
    const ad = slowAd();
    const { after } = await askForAd(ad.show);
    ad.start();
    assert.equal(await after(30), HELD);
    ad[outcome]();
    assert.equal(await after(0.1), PLAYING);
  }
});

test('an SDK that never answers costs five seconds, and a late ad still stops the game', async () => {
  const ad = slowAd();
  const { game, after } = await askForAd(ad.show);
  assert.equal([await after(4.8), await after(0.4)], [WAITING, PLAYING]);
  ad.start();
  game.press('Enter');
  assert.equal(await after(1), ['Level 2', true]);
  ad.end();
  assert.equal(await after(1), PLAYING);
});

test('a start that is reported after the SDK has given up does not stop the game', async () => {
  for (const outcome of ['end', 'fail']) {
    const ad = slowAd();
    const { after } = await askForAd(ad.show);
    await later(ad[outcome]());
    ad.start();
    assert.equal(await after(0.1), PLAYING);
  }
});

test('an ad that never ends is given up after two minutes', async () => {
  const ad = slowAd();
  const { timers, after } = await askForAd(ad.show);
  ad.start();
  assert.equal([await after(10), timers[0].milliseconds], [HELD, 120_000]);
  timers[0].callback();
  assert.equal(await after(5.1), PLAYING);
});

test("the player's own mute outlasts an ad, and its timer", async () => {
  const ad = slowAd();
  const { music, timers, after } = await askForAd(ad.show);
  music.muted = true;
  ad.start();
  ad.end();
  assert.equal(await after(0.1), ['Level 2', true]);
  music.muted = false;
  timers[0].callback();
  assert.equal(await after(0.1), PLAYING);
});

test("the portal's pause may repeat, and overlap an ad", async () => {
  const ad = slowAd();
  const { portal, after } = await askForAd(ad.show);
  portal.setPaused(false);
  ad.start();
  portal.setPaused(true);
  portal.setPaused(true);
  ad.end();
  assert.equal(await after(10), HELD);
  portal.setPaused(false);
  assert.equal(await after(0.1), PLAYING);
  portal.setPaused(true);
  assert.equal(await after(0.1), ['Level 2', true]);
});

test('a replay asks for no ad', async () => {
  const ad = slowAd();
  const { level } = await askForAd(ad.show);
  const page = openPage();
  const game = record(() => level(1));
  page.frame();
  page.key('keydown', 'Enter');
  for (let i = 0; i < 2; i++) page.frame();
  ad.start();
  await later(ad.end());
  for (let i = 0; i < 3; i++) page.frame();
  const tape = game.tape();
  game.stop();
  ad.requests = 0;
  const again = await replay(tape, () => level(1));
  assert.equal([again.texts[0], ad.requests], ['Level 2', 0]);
});

/** Starts the cloud save's recipe on a portal of its own. Its timers end when `pass` is called. */
async function startInCloud() {
  const cloud = { text: undefined, isDown: false, sends: 0 };
  const [timers, errors] = [[], []];
  const document = Object.assign(new EventTarget(), {
    body: { append: (text) => errors.push(text) },
  });
  const portal = {
    load: async () => (cloud.isDown ? Promise.reject(new Error('offline')) : cloud.text),
    save: async (text) => {
      if (cloud.isDown) throw new Error('offline');
      Object.assign(cloud, { text, sends: cloud.sends + 1 });
    },
  };
  const globals = { portal, document, setTimeout: (callback) => timers.push(callback) };
  const open = () => runRecipe(PAGE, 'A cloud save', { globals, names: ['game'] }).game;
  const goldInCloud = () => JSON.parse(JSON.parse(cloud.text)['yourname.game'].text).data.gold;
  const pass = () => later(timers.splice(0).forEach((callback) => callback()));
  const { error } = console;
  console.error = ({ code }) => errors.push(code);
  const game = await open();
  console.error = error;
  const earn = () => later((game.shared.gold++, game.wait(1)));
  await later();
  return { cloud, portal, document, errors, open, goldInCloud, pass, game, earn };
}

test('a cloud save loads first, is sent at a limited rate and on hiding, and loses nothing to a failure or another device', async () => {
  const { cloud, portal, document, errors, open, goldInCloud, pass, game, earn } =
    await startInCloud();
  for (let i = 0; i < 5; i++) await earn();
  await pass();
  assert.equal([cloud.sends, goldInCloud()], [2, 5]);

  cloud.isDown = true;
  await earn();
  await pass();
  await open().catch(() => {});
  assert.equal(errors, ['storage', 'Your save could not be loaded. Please reload.']);
  cloud.isDown = false;
  game.wait(1);
  await later(document.dispatchEvent(new Event('visibilitychange')));
  const other = await open();
  assert.is(other.shared.gold, 6);

  // A call that hangs is given up, and another device's save is not written over.
  const { save } = portal;
  portal.save = () => new Promise(() => {});
  await earn();
  for (let i = 0; i < 2; i++) await pass();
  portal.save = save;
  other.shared.gold = 500;
  await later(other.wait(1));
  for (let i = 0; i < 3; i++) await pass(game.wait(1));
  assert.equal([goldInCloud(), errors.slice(2)], [500, ['storage', 'elsewhere']]);
});

test("a save that reaches the cloud with no answer, at once or late, is not taken for another device's", async () => {
  for (const isLate of [false, true]) {
    const { portal, errors, goldInCloud, pass, game, earn } = await startInCloud();
    const { save } = portal;
    let arrive;
    portal.save = (text) => new Promise(() => (arrive = () => save(text)));
    await earn();
    for (let i = 0; i < 2; i++) await pass();
    portal.save = save;
    if (!isLate) await arrive();
    await earn();
    await pass();
    if (isLate) await arrive();
    await earn();
    for (let i = 0; i < 3; i++) await pass(game.wait(1));
    assert.equal([goldInCloud(), errors], [3, ['storage']]);
  }
});

test('an answer that is out of date, empty or not JSON loses no progress', async () => {
  for (const wrongAnswer of [(old) => old, () => undefined, () => '<html>']) {
    const { cloud, portal, errors, goldInCloud, pass, game, earn } = await startInCloud();
    const [old, load] = [cloud.text, portal.load];
    await earn();
    await pass();
    portal.load = async () => ((portal.load = load), wrongAnswer(old));
    await earn();
    for (let i = 0; i < 3; i++) await pass(game.wait(1));
    assert.equal([goldInCloud(), errors.includes('elsewhere')], [2, false]);
  }
});

test("another device's change to one save costs nothing of a second save", async () => {
  const { cloud, errors, goldInCloud, pass, game, earn } = await startInCloud();
  const settings = { text: 'quiet', writer: 2 };
  cloud.text = JSON.stringify({ ...JSON.parse(cloud.text), settings });
  await earn();
  for (let i = 0; i < 2; i++) await pass(game.wait(1));
  assert.equal([goldInCloud(), JSON.parse(cloud.text).settings, errors], [1, settings, []]);
});

test('a cloud that never answers at the start gets a message, and no game', async () => {
  const shown = [];
  const { game } = runRecipe(PAGE, 'A cloud save', {
    names: ['game'],
    globals: {
      portal: { load: () => new Promise(() => {}) },
      document: { body: { append: (text) => shown.push(text) } },
      setTimeout: (callback) => callback(),
    },
  });
  assert.is(await game.catch(({ message }) => message), 'The portal did not answer');
  assert.equal(shown, ['Your save could not be loaded. Please reload.']);
});

test('a tab that is killed after any press comes back to the same line or blow, and pays once', () => {
  const heading = 'When the phone kills the tab';
  const start = compileFunction(recipeModule(PAGE, heading, [], 'cjs'), ['module', 'require']);
  let saved = new Map();

  /** Returns what the player finds. Only what is stored once the page is hidden survives. */
  function pressAndLeave() {
    const page = openPage();
    const texts = new Map(saved);
    globalThis.localStorage = { getItem: texts.get.bind(texts), setItem: texts.set.bind(texts) };
    let game, shown;
    start({}, () => ({
      ...scenelet,
      run: (...given) => (game = scenelet.run(...given)),
      text: (_ctx, text) => (shown ??= text),
    }));
    page.frame();
    page.frame();
    page.key('keydown', 'Space');
    page.frame();
    page.setHidden(true);
    saved = new Map(texts);
    game.stop();
    return shown;
  }

  assert.equal(Array.from({ length: 7 }, pressAndLeave), [
    'Who goes there?',
    'Pay, or fight!',
    'Troll: 3',
    'Troll: 2',
    'Troll: 1',
    'Gold: 10',
    'Gold: 10',
  ]);
});

test.run();
