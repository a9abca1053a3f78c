import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { format1, memoryStorage, openTab, settle, visit } from '../support/saves.js';
import { thrower } from '../support/scenes.js';

const migrating = (migrate) => [format1({ score: 9 }), { version: 2, migrate }];
const UNREADABLE = {
  'bad JSON': ['{"scenelet":1,'],
  null: ['null'],
  "another program's value": ['{"version":7,"data":{"score":9}}'],
  'a damaged list of gaps': ['{"scenelet":2,"version":1,"sparse":[["no"]],"data":{"score":9}}'],
  'a save whose migrate throws': migrating(thrower(new Error('no'))),
  'a save whose migrate is async': migrating(async () => {}),
  'a save whose migrate returns a Set': migrating(() => ({ other: new Set() })),
};
for (const [name, [game, options]] of Object.entries(UNREADABLE)) {
  test(`${name} is backed up once and reported, and no backup is overwritten`, () => {
    const storage = memoryStorage({ game, 'game.backup1': 'older' });
    for (const other of [0, 5])
      visit(storage, { score: 0, other: 0 }, (shared) => (shared.other = other), options);
    same(storage.backups(), { 'game.backup1': 'older', 'game.backup2': game });
    same(storage.data(), { score: 0, other: 5 });
    assert.match(storage.errors[0], '"game.backup2"');
  });
}

/** Backups under the numbers from 1 to `count`. */
const numbered = (count, textOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`game.backup${i + 1}`, textOf(i)]));

test('what did not load is not overwritten until a backup of it fits', () => {
  const game = 'precious'.repeat(100);
  for (const storage of [
    memoryStorage({ game }, 1000),
    memoryStorage({ game, ...numbered(10, String) }),
  ]) {
    const tab = openTab(storage, { score: 0 });
    tab.shared.score = 1;
    tab.wait(2);
    same([storage.writes, storage.errors.length], [0, 1]);
    assert.match(storage.errors[0], 'nothing is saved');
    storage.quota = Infinity;
    storage.removeItem('game.backup1');
    tab.sync();
    same([storage.data(), storage.getItem('game.backup1')], [{ score: 1 }, game]);
  }
});

test('the only copy of what did not load never gives way', () => {
  const backups = {
    'game.backup1': format1({ a: 1 }),
    'game.backup2': format1({ a: 2 }),
    'game.backup3': '{"scenelet":1,"version":2,',
  };
  const storage = memoryStorage(backups, 1000);
  visit(storage, { map: '' }, (shared) => (shared.map = 'x'.repeat(850)), {
    version: 2,
    migrate() {},
  });
  same([storage.backups(), storage.data()], [backups, { map: '' }]);
  assert.match(storage.errors[0], 'full');
});

test('a null over a default makes no backup, however long two tabs play', () => {
  const storage = memoryStorage();
  const tabs = [0, 1].map(() => openTab(storage, { shield: 'wood', turns: 0 }));
  tabs[0].shared.shield = null;
  for (let i = 0; i < 20; i++) {
    tabs[0].shared.turns++;
    settle(...tabs);
  }
  same([tabs[1].shared, storage.backups(), storage.errors], [{ shield: null, turns: 20 }, {}, []]);
});

test('a large save is migrated release after release, and its backups give way as it grows', () => {
  for (const removes of [true, false]) {
    const storage = memoryStorage({ game: format1({ map: 'x'.repeat(2e6) }) }, 5e6);
    if (!removes) delete storage.removeItem;
    for (const version of [2, 3, 4, 5]) {
      visit(storage, { map: '' }, (shared) => (shared.map += 'x'.repeat(5e5)), {
        version,
        migrate() {},
      });
      assert.is(storage.data().map.length, 1.5e6 + version * 5e5);
    }
    same(storage.errors, []);
  }
});

test('the last two saves from before a migration are kept', () => {
  const storage = memoryStorage();
  for (const version of [1, 2, 3, 4, 5]) visit(storage, { a: 0 }, null, { version, migrate() {} });
  const versions = Object.entries(storage.backups()).map(([key, text]) => [
    key,
    JSON.parse(text).version,
  ]);
  same(Object.fromEntries(versions), { 'game.backup-migrated1': 4, 'game.backup-migrated2': 3 });
});

for (const version of [1, 2]) {
  test(`a storage that 0.1.0 flooded with backups saves again at version ${version}, and keeps the first`, () => {
    const textOf = (turns) => format1({ map: 'x'.repeat(1000), shield: null, turns });
    const storage = memoryStorage({ game: textOf(51), ...numbered(51, textOf) });
    storage.quota = storage.size();
    for (const length of [2000, 30_000]) {
      const map = 'y'.repeat(length);
      visit(storage, { map: '', shield: 'wood', turns: 0 }, (shared) => (shared.map = map), {
        version,
        migrate() {},
      });
      same(storage.data(), { map, shield: null, turns: 51 });
    }
    same([storage.getItem('game.backup1'), storage.errors], [textOf(0), []]);
  });
}

test('a few large backups from 0.1.0 give way to a save that its migration makes larger', () => {
  const textOf = (turns) => format1({ map: 'x'.repeat(1000), turns });
  const storage = memoryStorage({ game: textOf(4), ...numbered(4, textOf) });
  storage.quota = storage.size();
  visit(storage, { map: '' }, null, { version: 2, migrate: (data) => (data.map += data.map) });
  same(
    [storage.data().map.length, storage.getItem('game.backup1'), storage.errors],
    [2000, textOf(0), []],
  );
});

test.run();
