// The rules of the listings in docs/ship-it.md. tests/package/drop-in.test.js has them in a project.
import { setImmediate as later } from 'node:timers/promises';
import { persist, text } from 'scenelet';
import { record } from 'scenelet/dev';
import { replay, simulate } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openPage } from '../support/page.js';
import { runRecipe } from '../support/recipes.js';

const load = (heading, globals) => runRecipe('docs/ship-it.md', heading, { globals });
const level = (ctx) => text(ctx, 'Level', 400, 300);
const adBreakOn = (portal) => load('An ad break', { portal }).adBreak(level);

/** A portal whose ad starts and ends when the test says so. */
function slowPortal() {
  const portal = {
    showAd: (start) => new Promise((end, fail) => Object.assign(portal, { start, end, fail })),
  };
  return portal;
}

/** Asks for an ad. Returns what lets time pass, and then returns the screen's text. */
function askForAd(portal) {
  const game = simulate(adBreakOn(portal));
  game.frame();
  return async (seconds) => (await later(), game.wait(seconds), game.texts[0]);
}

test('with no ad, or an SDK that fails or is blocked, the game goes on at once', async () => {
  const fail = () => assert.unreachable();
  const portals = [async () => {}, async () => fail(), fail].map((showAd) => ({ showAd }));
  for (const portal of [...portals, undefined]) assert.is(await askForAd(portal)(0.1), 'Level');
});

test('the game waits for the end or the error of an ad, however late', async () => {
  for (const outcome of ['end', 'fail']) {
    const portal = slowPortal();
    const after = askForAd(portal);
    assert.is(await after(60), 'One moment…');
    portal.start();
    portal.start();
    portal[outcome]();
    assert.is(await after(0.1), 'Level');
  }
});

test('a start that is reported after the SDK has given up does not stop the game', async () => {
  const portal = slowPortal();
  const after = askForAd(portal);
  await later(portal.fail());
  portal.start();
  assert.is(await after(0.1), 'Level');
});

test('a tape with an ad replays where there is no SDK', async () => {
  const [portal, page] = [slowPortal(), openPage()];
  const game = record(() => adBreakOn(portal));
  for (let i = 0; i < 5; i++) page.frame();
  portal.start();
  await later(portal.end());
  for (let i = 0; i < 3; i++) page.frame();
  const tape = game.tape();
  game.stop();
  const again = await replay(tape, () => adBreakOn(undefined));
  assert.equal([again.texts, again.drift], [['Level'], undefined]);
});

function createPortal(stored) {
  const portal = {
    playerId: 'mia',
    stored,
    sends: 0,
    load: async () => portal.stored,
    save: async (sent) => void Object.assign(portal, { stored: sent, sends: portal.sends + 1 }),
    gold: () => JSON.parse(JSON.parse(portal.stored).game.text).data.gold,
  };
  return portal;
}

/** A browser, whose clock stands at `now`. */
function createDevice(now = 1000) {
  const texts = new Map();
  const localStorage = { getItem: texts.get.bind(texts), setItem: texts.set.bind(texts) };
  return { localStorage, Date: { now: () => now } };
}

const never = () => new Promise(() => {});

/** Opens a tab, in which timers end only when `pass` says so. To close it, leave it be. */
async function openTab(portal, device = createDevice()) {
  let [timers, now] = [[], 0];
  const tab = { notices: [] };
  const { portalStorage } = load('An asynchronous storage', {
    ...device,
    portal,
    setTimeout: (end, delay) => timers.push({ end, at: now + delay / 1000 }),
    addEventListener: (type, listener) => (tab[type] = listener),
  });
  async function tick() {
    now++;
    for (const { at, end } of timers) if (at <= now) end();
    timers = timers.filter(({ at }) => at > now);
    await later();
  }
  let storage;
  void portalStorage().then((opened) => (storage = opened));
  await later();
  for (let i = 0; i < 10; i++) if (!storage) await tick();
  const notice = (problem) => (
    tab.notices.push(problem),
    problem === 'storage' ? Promise.resolve() : never()
  );
  const { shared, saving } = persist('game', { gold: 0 }, { storage, notice, onError() {} });
  const game = simulate(() => {}, { shared, plugins: [saving] });
  await later();
  async function pass(seconds, goldEach = 0) {
    for (let i = 0; i < seconds; i++) {
      shared.gold += goldEach;
      game.wait(1);
      await tick();
    }
  }
  return Object.assign(tab, { shared, pass });
}

test('a save is sent every three seconds and on hiding, and another device loads it', async () => {
  const portal = createPortal();
  const tab = await openTab(portal);
  await tab.pass(31, 1);
  assert.equal([portal.sends, portal.gold(), tab.notices], [11, 30, []]);
  await later(tab.visibilitychange());
  assert.is((await openTab(portal)).shared.gold, 31);
});

test('what a closed tab could not send is loaded on the next visit, and sent then', async () => {
  const [portal, device] = [createPortal(), createDevice()];
  const tab = await openTab(portal, device);
  await tab.pass(3, 1);
  const { save } = portal;
  portal.save = never;
  await tab.pass(4, 1);
  portal.save = save;
  assert.equal([(await openTab(portal, device)).shared.gold, portal.gold()], [7, 7]);
  const other = { ...createPortal(), playerId: 'leo' };
  assert.is((await openTab(other, device)).shared.gold, 0);
});

test("a later save wins over a device's old copy, also if its clock is behind", async () => {
  const [portal, laptop] = [createPortal(), createDevice(9000)];
  await (await openTab(portal, laptop)).pass(3, 1);
  await (await openTab(portal, createDevice(5))).pass(4, 100);
  assert.is((await openTab(portal, laptop)).shared.gold, 403);
});

test('a send that fails or hangs is told of, and tried again', async () => {
  for (const broken of [never, () => Promise.reject(new Error('down'))]) {
    const portal = createPortal();
    const [tab, { save }] = [await openTab(portal), portal];
    portal.save = broken;
    await tab.pass(1, 5);
    await tab.pass(8);
    portal.save = save;
    await tab.pass(10);
    assert.equal([portal.gold(), tab.notices], [5, ['storage']]);
  }
});

test('if the portal does not load, the player is told, and the save stays', async () => {
  for (const broken of [never, () => Promise.reject(new Error('down')), async () => '<html>']) {
    const portal = { ...createPortal(), load: broken, save: () => (portal.sends = 1) };
    const tab = await openTab(portal);
    await tab.pass(5, 1);
    assert.equal([portal.sends, tab.notices], [0, ['storage']]);
  }
});

test("the portal alone saves where the browser's storage is blocked", async () => {
  const [portal, device] = [createPortal(), { localStorage: undefined }];
  const tab = await openTab(portal, device);
  await tab.pass(6, 1);
  assert.equal([(await openTab(portal, device)).shared.gold, tab.notices], [6, []]);
});

test("a second tab's progress is not written over", async () => {
  const [portal, device] = [createPortal(), createDevice()];
  const [tab, other] = [await openTab(portal, device), await openTab(portal, device)];
  await other.pass(1, 500);
  await tab.pass(6, 1);
  assert.equal([portal.gold(), tab.notices], [500, ['elsewhere']]);
});

test("a save in the form of 0.3.0's cloud recipe loads, and goes on", async () => {
  const saved = createPortal();
  await (await openTab(saved)).pass(3, 10);
  const game = { text: JSON.parse(saved.stored).game.text, writer: 0.25 };
  const portal = createPortal(JSON.stringify({ game }));
  await (await openTab(portal)).pass(4, 1);
  assert.is(portal.gold(), 34);
});

test('time away is paid once, not for a clock set back, and replays without drift', async () => {
  let now = 5000;
  const globals = { Date: { now: () => now * 1000 } };
  const { clock, earning } = load('Time away in an idle game', globals);
  const [page, first] = [openPage(), () => earning(level)];
  const game = record(first, { shared: { gold: 0, paidUntil: 0 }, plugins: [clock] });
  function goldAt(seconds) {
    now = seconds;
    for (let i = 0; i < 70; i++) page.frame();
    return game.shared.gold;
  }
  assert.equal([5000, 5002.5, 8600, 100, 8600, 8601].map(goldAt), [0, 2, 3600, 3600, 3600, 3601]);
  const tape = game.tape();
  game.stop();
  now = 99_999;
  const again = await replay(tape, first);
  assert.equal([again.shared.gold, again.drift], [3601, undefined]);
});

test.run();
