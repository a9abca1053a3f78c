import { setImmediate as later } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blurred, persist, run, suspend, withHooks } from 'scenelet';
import { record } from 'scenelet/dev';
import { openPage } from '../support/page.js';
import { memoryStorage, visit } from '../support/saves.js';
import { thrower } from '../support/scenes.js';

const { setTimeout, clearTimeout } = globalThis;
let page, storage, timers;
const setStorage = (get) =>
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
/** Fires the timer of every open tab. */
const tick = () => Array.from(timers).forEach((timer) => timers.delete(timer) && timer.callback());

function open(defaults, scene = () => {}, options = {}) {
  const onError = (error) => storage.errors.push(error.message);
  const { shared, saving } = persist('game', defaults, { onError, ...options });
  return run(scene, { shared, plugins: [saving] });
}

/** Plays for `seconds`, in the longest frames that a game takes whole. */
function play(seconds) {
  for (let left = seconds * 10; left > 0; left--) page.frame(100);
}

const dialogs = () => [...page.document.querySelectorAll('dialog')].map((box) => box.textContent);

test.before.each(() => {
  [page, storage, timers] = [openPage(), memoryStorage(), new Set()];
  setStorage(() => storage);
  globalThis.setTimeout = (callback, delay) => [...timers.add({ callback, delay })].at(-1);
  globalThis.clearTimeout = (timer) => timers.delete(timer);
});
test.after.each(() => void Object.assign(globalThis, { setTimeout, clearTimeout }));

test('changes go to localStorage within a second with no frames, on hide and on stop', () => {
  const scene = withHooks(
    (_ctx, events, _dt, shared) => void (blurred(events) && shared.list.push('hide')),
    { exit: (shared) => shared.list.push('exit') },
  );
  const game = open({ list: [] }, scene);
  tick();
  game.shared.list.push('timer');
  assert.equal(
    [...timers].map(({ delay }) => delay <= 1000),
    [true],
  );
  tick();
  assert.equal(storage.data(), { list: ['timer'] });
  page.setHidden(true);
  assert.is(storage.data().list.at(-1), 'hide');
  game.stop();
  assert.equal([storage.data().list.at(-1), timers.size], ['exit', 0]);
});

test('a change is saved when the window loses the focus, and when the page goes', () => {
  const { shared } = open({ score: 0 });
  for (const type of ['blur', 'pagehide']) {
    shared.score++;
    page.fire(type);
    assert.equal(storage.data(), shared);
  }
});

test('a suspended game is saved only on hiding or leaving, until it goes on', () => {
  const { shared, canvas } = open({ score: 0 });
  const resume = suspend(canvas.getContext('2d'));
  const savedAfter = (action) => (shared.score++, action(), storage.data().score);
  const actions = [
    tick,
    () => page.fire('blur'),
    () => page.setHidden(true),
    () => page.fire('pagehide'),
    resume,
    tick,
  ];
  assert.equal(actions.map(savedAfter), [0, 0, 3, 4, 5, 6]);
});

test("a storage event brings in another tab's save at once, and is not answered with a write", () => {
  const higher = (mine, theirs) => Math.max(mine, theirs);
  const merge = { a: higher, b: higher };
  const [one, two] = [0, 1].map(() => open({ a: 0, b: 0 }, undefined, { merge }));
  one.shared.a = 1;
  one.stop();
  two.shared.b = 2;
  page.fire('storage');
  assert.equal(
    [two.shared, storage.data()],
    [
      { a: 1, b: 2 },
      { a: 1, b: 0 },
    ],
  );
  tick();
  assert.equal(storage.data(), { a: 1, b: 2 });
});

test('after a throw, neither the timer nor leaving the page saves', async () => {
  const game = open({ gold: 100 }, (_ctx, _events, _dt, shared) => {
    shared.gold -= 100;
    throw new Error('no sword');
  });
  const ended = game.done.catch((error) => error.message);
  page.frame();
  tick();
  page.setHidden(true);
  page.fire('pagehide');
  assert.equal([await ended, game.shared.gold, storage.data()], ['no sword', 0, { gold: 100 }]);
});

test("an onError that throws or stops between frames ends the game, and the other tab's save stays", async () => {
  for (const react of [thrower(new Error('oops')), (game) => game.stop()]) {
    storage.items.clear();
    const merge = { gold: thrower(new Error('no merge')) };
    const game = open({ gold: 0 }, undefined, { merge, onError: () => react(game) });
    const ended = game.done.catch(() => {});
    visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));
    game.shared.gold++;
    page.fire('storage');
    tick();
    assert.equal([storage.data(), timers.size], [{ gold: 500 }, 0]);
    await ended;
  }
});

test('blocked storage is reported and told once, at the start, and then play goes on', async () => {
  setStorage(thrower(new Error('SecurityError')));
  const notices = [];
  const notice = (problem) => notices.push(problem);
  const game = open({ score: 0 }, (_ctx, _events, _dt, shared) => void shared.score++, { notice });
  page.frame();
  assert.equal([game.shared.score, notices], [0, ['storage']]);
  await later();
  for (let i = 0; i < 3; i++) [() => play(3), tick].forEach((step) => step());
  assert.equal([game.shared.score, storage.errors.length, notices.length], [90, 1, 1]);
  assert.match(storage.errors[0], /persist\("game"\).*blocked.*SecurityError/);
});

for (const [name, start] of Object.entries({ run, record })) {
  test(`under ${name}, a value that cannot be saved is reported, the rest is saved, and the player is told`, () => {
    const onError = ({ code }) => storage.codes.push(code);
    const { shared, saving } = persist('game', { bag: ['sword'], turns: 0 }, { onError });
    start(() => () => void shared.turns++, { shared, plugins: [saving] });
    shared.bag.unshift(new Set());
    play(4);
    assert.equal([shared.turns > 35, dialogs(), storage.codes], [true, [], ['value']]);
    play(3);
    assert.equal(storage.data(), { bag: ['sword'], turns: shared.turns });
    assert.match(dialogs().join(), /^The game could not save.*Play on$/);
  });
}

test("a player who clears the site's data and closes the tab has no save", () => {
  open({ score: 0 }).shared.score++;
  tick();
  storage.items.clear();
  page.fire('storage');
  play(6);
  page.fire('pagehide');
  page.setHidden(true);
  assert.equal([storage.items.size, dialogs()], [0, []]);
});

test("the dialog says that this tab's progress will be lost, only if it will", () => {
  for (const gold of [0, 1]) {
    storage.items.clear();
    const game = open({ gold: 0 });
    visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));
    game.shared.gold = gold;
    page.fire('storage');
    const [words] = dialogs();
    assert.equal([/another tab/.test(words), /will be lost/.test(words)], [true, gold > 0]);
    assert.not.match(words, /progress is saved/);
    game.stop();
  }
});

test('a notice comes back if the page does not reload, but not once the game has ended', async () => {
  for (const ends of [false, true]) {
    storage.items.clear();
    let [notices, reloads] = [0, 0];
    const notice = () => (notices++ ? new Promise(() => {}) : undefined);
    const game = open({ gold: 0 }, undefined, { notice, reload: () => reloads++ });
    visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));
    page.fire('storage');
    await later();
    if (ends) game.stop();
    tick();
    assert.equal([notices, reloads], [ends ? 1 : 2, 1]);
    game.stop();
  }
});

test.run();
