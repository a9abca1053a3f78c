// builds: default production
import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { format1, loadTab, memoryStorage, openTab, visit } from '../support/saves.js';
import { thrower } from '../support/scenes.js';

const withGold = (gold) => memoryStorage({ game: format1({ gold }) });

test('a factory that reads shared before the game starts gets the saved value', () => {
  const storage = withGold(5000);
  const { shared, saving } = persist('game', { gold: 0 }, { storage });
  function play() {
    const { gold } = shared;
    return () => void (shared.gold = gold);
  }
  simulate(play(), { shared, plugins: [saving] }).wait(1);
  same(storage.data(), { gold: 5000 });
});

test('an object that is taken from shared before the game starts is the one that is saved', () => {
  const storage = memoryStorage();
  const tab = loadTab(storage, { hero: { gold: 0 } });
  const { hero } = tab.shared;
  hero.gold++;
  tab.start();
  hero.gold++;
  tab.stop();
  same(storage.data(), { hero: { gold: 2 } });
});

test('into becomes shared, and its own fields are neither saved nor checked', () => {
  const storage = withGold(7);
  const sound = new Map();
  const into = { sound };
  const shared = visit(storage, { gold: 0 }, () => into.gold++, { into });
  assert.ok(shared === into && into.sound === sound);
  same([storage.data(), storage.errors], [{ gold: 8 }, []]);
});

test('two saves load into one shared, and each keeps its own fields', () => {
  const storage = withGold(7);
  const options = persist('options', { volume: 1 }, { storage });
  const { shared, saving } = persist('game', { gold: 0 }, { storage, into: options.shared });
  const game = simulate(() => {}, { shared, plugins: [options.saving, saving] });
  shared.volume = shared.gold++;
  game.stop();
  const { data } = JSON.parse(storage.getItem('options'));
  same([storage.data(), data], [{ gold: 8 }, { volume: 7 }]);
});

test('a field whose default is undefined is saved once it has a value', () => {
  const storage = memoryStorage();
  visit(storage, { pet: undefined }, (shared) => (shared.pet = 'cat'));
  same(visit(storage, { pet: undefined }), { pet: 'cat' });
});

test('saving throws on a copy of shared, or on none, and writes nothing', () => {
  const storage = withGold(7);
  const { shared, saving } = persist('game', { gold: 0 }, { storage });
  for (const other of [{ ...shared }, Object.create(shared), undefined])
    assert.throws(
      () => simulate(() => {}, { shared: other, plugins: [saving] }),
      /persist\("game"\).*the shared that it returned/,
    );
  assert.is(storage.writes, 0);
});

test('a list in place of the defaults is a TypeError that shows the right form', () => {
  for (const defaults of [['gold'], [], new Set(['gold']), 'gold', undefined])
    assert.throws(
      () => persist('game', defaults),
      (error) =>
        error instanceof TypeError &&
        error.message.includes('const { shared, saving } = persist("game", {'),
    );
});

test('saving starts again after a clean stop, with what was changed meanwhile', () => {
  const storage = withGold(7);
  const tab = openTab(storage, { gold: 0 });
  for (const gold of [9, 11]) {
    tab.stop();
    tab.shared.gold++;
    tab.start().shared.gold++;
    tab.sync();
    same([storage.data(), tab.notices, storage.errors], [{ gold }, [], []]);
  }
});

test('a game that starts again asks again, unless the player has answered, and still never writes', async () => {
  const storage = memoryStorage({ game: format1({ gold: 7 }, 2) });
  const tab = openTab(storage, { gold: 0 });
  tab.stop();
  await tab.start().answer();
  tab.stop();
  tab.start().shared.gold++;
  tab.stop();
  same([tab.notices.length, storage.codes, storage.writes], [2, ['unreadable'], 0]);
});

/** What makes a tab's `shared` unfit to play on. Each leaves 500 gold in the save. */
const ENDINGS = {
  'a crash'(tab) {
    tab.shared.gold = 500;
    const spend = () => ((tab.shared.gold = 0), thrower(new Error('no sword'))());
    assert.throws(() => tab.start(spend), /no sword/);
  },
  async 'a reload'(tab, storage) {
    tab.start();
    visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));
    tab.sync();
    await tab.answer();
    tab.stop();
  },
  'an import'(tab) {
    tab.start().importSave(format1({ gold: 500 }));
    tab.stop();
  },
};
for (const [name, end] of Object.entries(ENDINGS)) {
  test(`after ${name}, saving throws and says to call persist again, which works`, async () => {
    const storage = memoryStorage();
    const tab = loadTab(storage, { gold: 0 });
    await end(tab, storage);
    assert.throws(() => tab.start(), /Call persist\("game"\) again/);
    const { gold } = visit(storage, { gold: 0 }, (shared) => shared.gold++, { into: tab.shared });
    same([gold, storage.data()], [501, { gold: 501 }]);
  });
}

test('what went wrong in loading reaches onError as saving starts, and only once', () => {
  const changedType = memoryStorage();
  visit(changedType, { gold: '' });
  const STORAGES = {
    damaged: memoryStorage({ game: '{' }),
    unreadable: memoryStorage({ game: format1({}, 2) }),
    storage: Object.assign(memoryStorage(), { getItem: thrower(new Error('SecurityError')) }),
    reset: changedType,
  };
  for (const [code, storage] of Object.entries(STORAGES)) {
    const tab = loadTab(storage, { gold: 0 });
    same([storage.codes, tab.notices, tab.shared], [[], [], { gold: 0 }]);
    tab.start().stop();
    tab.start().stop();
    same(storage.codes, [code]);
  }
});

test('with no storage at all, as when Node imports a game, persist is quiet and gives the defaults', () => {
  const { error } = console;
  const logged = [];
  console.error = (problem) => logged.push(problem.code);
  try {
    const { shared, saving } = persist('game', { gold: 3 });
    same([shared, logged], [{ gold: 3 }, []]);
    simulate(() => {}, { shared, plugins: [saving] }).wait(10);
    same(logged, ['storage']);
  } finally {
    console.error = error;
  }
});

test.run();
