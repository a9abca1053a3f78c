import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blurred, persist, run, withHooks } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { openPage } from '../support/page.js';
import { rejection, thrower } from '../support/scenes.js';

let page, store, errors, timers, full;
const setStorage = (get) =>
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
const save = (data, version = 1) => JSON.stringify({ scenelet: 1, version, data });
const stored = () => JSON.parse(store.get('game')).data;
/** Lets the interval of every open tab pass. */
const tick = () => timers.forEach(({ callback }) => callback());

function open(shared, options, scene = () => {}) {
  const onError = (error) => errors.push(error.message);
  return run(scene, {
    shared,
    plugins: [persist('game', Object.keys(shared), { onError, ...options })],
  });
}

test.before.each(() => {
  [page, store, errors, timers, full] = [openPage(), new Map(), [], new Set(), false];
  setStorage(() => ({
    getItem: (key) => store.get(key) ?? null,
    setItem: (key, value) =>
      full ? thrower(new Error('QuotaExceededError'))() : store.set(key, value),
  }));
  globalThis.setInterval = (callback, delay) => [...timers.add({ callback, delay })].at(-1);
  globalThis.clearInterval = (timer) => timers.delete(timer);
});

test('a save of format 1 opens whole before the first enter, and is written back the same', () => {
  const fixture = readFileSync('tests/fixtures/save-format-1.json', 'utf8');
  store.set('game', fixture);
  let atEnter;
  const scene = withHooks(() => {}, { enter: (shared) => (atEnter = structuredClone(shared)) });
  const game = open(
    { highScore: 0, bestTime: 0, options: { volume: 1 }, names: [] },
    { version: 3 },
    scene,
  );
  assert.equal(atEnter, {
    highScore: 120,
    bestTime: Infinity,
    options: { volume: 0.5 },
    names: ['Ada', '😀'],
  });
  game.shared.highScore = 130;
  game.stop();
  assert.equal([store.get('game'), errors], [fixture.replace('120', '130'), []]);
});

test('changes are saved within a second, on hide and on stop, and nothing else is', () => {
  const scene = withHooks(
    (_ctx, events, _dt, shared) => void (blurred(events) && shared.list.push('hide')),
    { exit: (shared) => shared.list.push('exit') },
  );
  const game = open({ list: [] }, {}, scene);
  game.shared.unlisted = 1;
  tick();
  assert.is(store.size, 0);
  game.shared.list.push('timer');
  tick();
  assert.ok([...timers][0].delay <= 1000);
  assert.equal(stored(), { list: ['timer'] });
  page.setHidden(true);
  assert.is(stored().list.at(-1), 'hide');
  game.stop();
  assert.equal([stored().list.at(-1), timers.size], ['exit', 0]);
});

test('blocked storage is reported once, and play goes on', () => {
  setStorage(thrower(new Error('SecurityError')));
  const game = open({ score: 0 }, {}, (_ctx, _events, _dt, shared) => void shared.score++);
  for (let i = 0; i < 3; i++) [() => page.frame(), tick].forEach((step) => step());
  assert.equal([game.shared.score, errors.length], [3, 1]);
  assert.match(errors[0], /persist\("game"\).*blocked.*SecurityError/);
});

test('with full storage the old save stays, and the new one is retried', () => {
  store.set('game', save({ score: 1 }));
  open({ score: 0 }).shared.score = 2;
  full = true;
  tick();
  tick();
  assert.equal([stored(), errors.length], [{ score: 1 }, 1]);
  full = false;
  tick();
  assert.equal(stored(), { score: 2 });
});

const UNREADABLE = {
  'bad JSON': ['{"scenelet":1,', {}],
  'an empty text': ['', {}],
  null: ['null', {}],
  "another program's value": ['{"version":7,"data":{"score":9}}', {}],
  'an old version with no migrate': [save({ score: 9 }), { version: 2 }],
  'a migrate that throws': [save({ score: 9 }), { version: 2, migrate: thrower(new Error('no')) }],
  'a migrate that gives a Set': [
    save({ score: 9 }),
    { version: 2, migrate: () => ({ score: new Set() }) },
  ],
  'a value of another type': [save({ score: '9' }), {}],
};
for (const [name, [text, options]] of Object.entries(UNREADABLE)) {
  test(`${name} is backed up once and reported, and no backup is overwritten`, () => {
    store.set('game', text).set('game.backup1', 'older');
    open({ score: 0, other: 0 }, options).stop();
    const game = open({ score: 0, other: 0 }, options);
    assert.is(game.shared.score, 0);
    game.shared.other = 5;
    game.stop();
    open({ score: 0, other: 0 }, options);
    assert.equal(
      [store.get('game.backup1'), store.get('game.backup2'), store.size, stored().other],
      ['older', text, 3, 5],
    );
    assert.equal(
      errors.map((message) => message.includes('"game.backup2"')),
      [true, true],
    );
  });
}

test('what cannot be backed up is not overwritten', () => {
  store.set('game', 'precious');
  setStorage(() => ({
    getItem: (key) => store.get(key) ?? null,
    setItem: (key, value) =>
      key === 'game' ? store.set(key, value) : thrower(new Error('full'))(),
  }));
  open({ score: 0 }).shared.score = 1;
  tick();
  assert.equal([store.get('game'), errors.length], ['precious', 1]);
});

test("a newer version's or format's save is left alone, and that is reported", () => {
  for (const text of [save({ score: 9 }, 2), '{"scenelet":2}']) {
    store.set('game', text);
    const game = open({ score: 0 });
    game.shared.score++;
    game.stop();
    assert.equal([game.shared.score, [...store.values()]], [1, [text]]);
    assert.match(errors.pop(), 'newer version');
  }
});

test('defaults merge through plain objects, and fields outside keys are kept but not loaded', () => {
  store.set('game', save({ options: { volume: 3, list: {}, extra: 1 }, name: 'Ada', gone: 7 }));
  const game = open({ options: { volume: 1, added: true, list: [] }, name: null });
  assert.equal(game.shared, {
    options: { volume: 3, added: true, list: [], extra: 1 },
    name: 'Ada',
  });
  game.shared.name = 'Bo';
  game.stop();
  assert.is(stored().gone, 7);
});

test('migrate may return new data, or change its argument', () => {
  for (const migrate of [
    (data, from) => ({ score: data.points + from }),
    (data, from) => void (data.score = data.points + from),
  ]) {
    store.set('game', save({ points: 40 }, 2));
    const game = open({ score: 0, other: 0 }, { version: 3, migrate });
    game.shared.other = 1;
    game.stop();
    assert.equal([open({ score: 0 }, { version: 3 }).shared.score, errors], [42, []]);
  }
});

test('a value that JSON would mangle throws at the start, naming the field', async () => {
  const cycle = {};
  cycle.self = cycle;
  for (const bad of [new Set(), new Date(), NaN, [undefined], () => {}, 1n, cycle]) {
    assert.match(
      (await rejection(open({ options: { bad } }).done)).message,
      /^options(\.bad| has a cycle)/,
    );
  }
});

test('later such a value goes to onError, and the other fields still save', () => {
  const { shared } = open({ seen: [], low: 0 });
  Object.assign(shared, { seen: new Set(), low: -Infinity });
  tick();
  tick();
  assert.equal([stored(), errors.length], [{ low: -Infinity }, 1]);
  assert.match(errors[0], 'seen is not saved');
});

test('a tab writes only what it changed and adopts the rest, and on one field the last writer wins', () => {
  const [one, two] = [open({ a: 0, b: 0, c: 0 }), open({ a: 0, b: 0, c: 0 })];
  Object.assign(one.shared, { a: 1, c: 1 });
  Object.assign(two.shared, { b: 2, c: 2 });
  tick();
  page.fire('storage');
  for (const result of [stored(), one.shared, two.shared])
    assert.equal(result, { a: 1, b: 2, c: 2 });
});

test('a stored __proto__ stays data', () => {
  store.set('game', '{"scenelet":1,"version":1,"data":{"options":{"__proto__":{"admin":true}}}}');
  assert.is(open({ options: {} }).shared.options.admin, undefined);
});

test('a migrate that returns what it assigned loses nothing, and the old save is kept too', () => {
  const old = save({ best: 7, coins: 9, deep: {} });
  for (const migrate of [
    (data) => (data.options = { best: data.best }),
    (data) => (data.deep.more = {}),
    (data) => (data.best = 8),
  ]) {
    store.set('game', old);
    const game = open({ coins: 0 }, { version: 2, migrate });
    game.shared.coins++;
    game.stop();
    assert.equal([stored().coins, store.get('game.backup1'), store.size, errors], [10, old, 2, []]);
  }
  store.set('game', save({ inner: { coins: 3 } }));
  assert.is(open({ coins: 0 }, { version: 2, migrate: (data) => data.inner }).shared.coins, 3);
});

test('with no window it fails the start, and leaves no timer', () => {
  delete globalThis.window;
  assert.throws(
    () => simulate(() => {}, { shared: { a: 0 }, plugins: [persist('game', ['a'])] }),
    /window/,
  );
  assert.is(timers.size, 0);
});

test('a change is saved when the page goes, even if it is never hidden', () => {
  open({ score: 0 }).shared.score = 1;
  page.fire('pagehide');
  assert.equal(stored(), { score: 1 });
});

test.run();
