// builds: default production
// Values that cannot be saved: a crash at home, and for a player a save of what the game had.
import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withChecks } from '../support/build.js';
import { loadTab, memoryStorage, openTab, visit } from '../support/saves.js';

const PLAYER = { isPlayer: true };
const cycle = {};
cycle.self = cycle;
const nested = (depth) => (depth ? { in: nested(depth - 1) } : 1);
const NO_DATA = [NaN, new Set(), new Date(), () => {}, 1n, Symbol('s'), new Uint8Array(1)];

const sword = { name: 'sword', power: 5 };
const bow = { name: 'bow', power: 2 };

/** By name: a `bag`, a change to it, and the `path` of what then cannot be saved. */
const SPOILED_LISTS = {
  'an instance at its start': {
    bag: [sword],
    spoil: (bag) => bag.unshift(new Map()),
    path: 'bag.0',
  },
  'an instance as its only item': { bag: [], spoil: (bag) => bag.push(new Map()), path: 'bag.0' },
  'NaN among new items': { bag: [], spoil: (bag) => bag.push(1, NaN, 3, undefined), path: 'bag.1' },
  'NaN in an item that has moved': {
    bag: [sword, bow],
    spoil: (bag) => (bag.shift(), (bag[0].power = NaN)),
    path: 'bag.0.power',
  },
  'NaN in an inner list': {
    bag: [[1], [2]],
    spoil: (bag) => bag.reverse()[1].push(NaN),
    path: 'bag.1.1',
  },
  'a function after a gap': { bag: [1], spoil: (bag) => (bag[5] = () => {}), path: 'bag.5' },
  'itself as an item': { bag: [1], spoil: (bag) => bag.unshift(bag), path: 'bag.0' },
};
for (const [name, { bag, spoil, path }] of Object.entries(SPOILED_LISTS)) {
  test(`a list with ${name} is a crash under simulate, and nothing is written with it`, () => {
    for (const end of ['frame', 'sync', 'stop']) {
      const storage = memoryStorage();
      const tab = openTab(storage, { bag, gold: 0 });
      spoil(tab.shared.bag);
      tab.shared.gold++;
      assert.throws(
        () => tab[end](),
        (error) => error.message.includes(`shared.${path} is`),
      );
      same(storage.data(), { bag, gold: 0 });
    }
  });

  test(`a list with ${name} keeps its whole last value for a player, and the rest is saved`, () => {
    const storage = memoryStorage();
    const defaults = { hero: { bag: [], gold: 0 } };
    const tab = openTab(storage, defaults, PLAYER);
    const { hero } = tab.shared;
    hero.bag = structuredClone(bag);
    tab.sync();
    spoil(hero.bag);
    hero.gold++;
    tab.stop();
    same([visit(storage, defaults).hero, storage.codes], [{ bag, gold: 1 }, ['value']]);
    assert.match(storage.errors[0], `hero.${path} `);
  });
}

test('under simulate, every kind of value that cannot be saved is a crash that names it', () => {
  const getter = Object.defineProperty({}, 'level', { get: () => 1, enumerable: true });
  for (const bad of [...NO_DATA, cycle, nested(65), getter]) {
    const tab = openTab(memoryStorage(), { hero: { pet: null } });
    tab.shared.hero.pet = bad;
    assert.throws(() => tab.frame(), /shared\.hero\.pet\S* is .*cannot be saved/);
  }
});

test('under simulate, a key on an array that is no index is a crash that names it', () => {
  const cases = [-1, 'sword', 1.5, '01', NaN, undefined].map((key) => [3, key]);
  for (const [length, key] of [...cases, [20_000, -1]]) {
    const tab = openTab(memoryStorage(), { grid: Array(length).fill(0) });
    tab.shared.grid[key] = 5;
    assert.throws(
      () => tab.stop(),
      (error) => error.message.includes(`shared.grid.${key} is`),
    );
  }
});

test("a player's value that cannot be saved keeps its last saved value, is reported once, and costs nothing else", () => {
  for (const bad of NO_DATA) {
    const storage = memoryStorage();
    const game = openTab(storage, { progress: { coins: 0, accuracy: 0, laps: [1, 2, 3] } }, PLAYER);
    game.shared.progress.accuracy = 0.5;
    game.sync();
    Object.assign(game.shared.progress, { coins: 500, accuracy: bad, laps: [bad, bad, 9] });
    game.wait(2);
    same(storage.data().progress, { coins: 500, accuracy: 0.5, laps: [1, 2, 3] });
    same(
      storage.errors.map((message) => /progress\S+/.exec(message)[0]),
      ['progress.accuracy', 'progress.laps.0'],
    );
    same(game.shared.progress.accuracy, bad);

    game.shared.progress.laps = [9];
    game.sync();
    same(storage.data().progress.laps, [9]);
  }
});

test('such a value causes no write by itself', () => {
  const storage = memoryStorage();
  const tab = openTab(storage, { progress: { accuracy: 0 } }, PLAYER);
  tab.shared.progress.accuracy = NaN;
  tab.wait(2);
  assert.is(storage.writes, 1);
});

test('a new object with such a value is not saved in part', () => {
  const storage = memoryStorage();
  const pet = { name: 'owl', power: NaN };
  const play = (shared) => Object.assign(shared, { pet, stable: { pet, hay: 1 } });
  visit(storage, { pet: null, stable: {} }, play, PLAYER);
  same(storage.data(), { pet: null, stable: { hay: 1 } });
});

test('a cycle, or a value of any depth, never makes a save that does not load', () => {
  for (const [deep, fits] of [
    [nested(64), true],
    [nested(65), false],
    [nested(66), false],
    [cycle, false],
  ]) {
    const storage = memoryStorage();
    const play = (shared) => Object.assign(shared, { coins: 5, deep });
    visit(storage, { coins: 0, deep: null }, play, PLAYER);
    const shared = visit(storage, { coins: 0, deep: null });
    same([shared.coins, storage.backups(), storage.errors.length], [5, {}, fits ? 0 : 1]);
    same(shared.deep, fits ? deep : null);
  }
});

test('a default that cannot be saved is an error at the call, and is named', () => {
  for (const bad of [...NO_DATA, cycle])
    assert.throws(() => loadTab(memoryStorage(), { options: { bad } }), /^options\.bad/);
});

withChecks(test)('a getter in the defaults is an error at the call, and is named', () => {
  const hero = {
    xp: 0,
    get level() {
      return 1;
    },
  };
  assert.throws(() => loadTab(memoryStorage(), hero), /^level is a getter/);
  assert.throws(() => loadTab(memoryStorage(), { hero }), /^hero\.level is a getter/);
  assert.throws(() => loadTab(memoryStorage(), { party: [hero] }), /^party\.0\.level is a getter/);
});

withChecks(test)('a key that is no index, on an array in the defaults, is an error too', () => {
  const grid = Object.assign([0, 0], { width: 2 });
  assert.throws(() => loadTab(memoryStorage(), { map: { grid } }), /^map\.grid\.width /);
});

test.run();
