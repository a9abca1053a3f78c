// When the player is told that the game cannot save, and of what a reload would lose.
import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { memoryStorage, openTab, race, slowStorage, visit } from '../support/saves.js';
import { thrower } from '../support/scenes.js';

/** Plays for `seconds`, with a change before each look at the storage, and then `after`. */
async function earn(tab, seconds, after) {
  for (let left = seconds * 2; left > 0; left--) {
    tab.shared.gold++;
    tab.sync();
    await after?.();
  }
}

/** Each returns a storage, and what it does after each look. */
const FAILURES = {
  'is full': () => [Object.assign(memoryStorage(), { full: true })],
  rejects(storage = slowStorage()) {
    return [storage, () => storage.finish('game')];
  },
  'never answers': () => [slowStorage()],
};
for (const [name, create] of Object.entries(FAILURES)) {
  test(`with a storage that ${name}, the game stands still for the notice after five seconds`, async () => {
    const [storage, after] = create();
    const tab = openTab(storage, { gold: 0 });
    await earn(tab, 4.5, after);
    same(tab.notices, []);
    await earn(tab, 1, after);
    const { frames } = tab;
    tab.wait(1);
    same([tab.notices, tab.frames], [['storage'], frames]);
  });
}

test('after Play on, saving is still tried, and the notice never comes again', async () => {
  const storage = memoryStorage();
  const tab = openTab(storage, { gold: 0 });
  storage.full = true;
  await earn(tab, 6);
  await tab.answer();
  storage.full = false;
  tab.sync();
  same(storage.data(), { gold: 12 });
  storage.full = true;
  await earn(tab, 10);
  tab.stop();
  await earn(tab.start(), 10);
  same([tab.notices, tab.reloads], [['storage'], 0]);
});

test('failures that each pass within five seconds bring no notice', async () => {
  const storage = memoryStorage();
  const tab = openTab(storage, { gold: 0, aim: 0 }, { isPlayer: true });
  for (let round = 0; round < 3; round++) {
    [storage.full, tab.shared.aim] = [true, NaN];
    await earn(tab, 4);
    [storage.full, tab.shared.aim] = [false, 1];
    await earn(tab, 1);
  }
  same(tab.notices, []);
});

test('a slow storage that keeps answering brings no notice, though a write is always under way', async () => {
  const storage = slowStorage();
  const tab = openTab(storage, { gold: 0 });
  for (let round = 0; round < 5; round++) {
    await earn(tab, 3);
    const finished = storage.finish();
    await earn(tab, 0.5);
    await finished;
  }
  same(tab.notices, []);
});

test('a full storage brings no notice while there is nothing to write', () => {
  const storage = memoryStorage();
  const tab = openTab(storage, { gold: 0 });
  storage.full = true;
  tab.wait(10);
  same(tab.notices, []);
});

test('a value that stays unsaved for five seconds brings the notice, while the rest is written', async () => {
  const tab = openTab(memoryStorage(), { gold: 0, bag: [] }, { isPlayer: true });
  tab.shared.bag.push(new Set());
  await earn(tab, 4.5);
  same(tab.notices, []);
  await earn(tab, 1.5);
  same(tab.notices, ['storage']);
});

test('two saves on a blocked storage bring one notice, before the first frame', () => {
  const notices = [];
  const options = {
    storage: { getItem: thrower(new Error('SecurityError')) },
    into: {},
    onError() {},
    notice: (problem) => notices.push(problem),
  };
  const plugins = ['a', 'b'].map((name) => persist(name, { [name]: 0 }, options).saving);
  simulate(thrower(new Error('A frame ran')), { shared: options.into, plugins });
  same(notices, ['storage']);
});

const playElsewhere = (storage) => visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));

/** By name: whether a reload loses progress, and what happens in this tab as another saves. */
const PROGRESS = {
  'no change': [false, (_tab, storage) => playElsewhere(storage)],
  'a saved change': [
    false,
    (tab, storage) => (tab.shared.gold++, tab.sync(), playElsewhere(storage)),
  ],
  'a change that is not yet saved': [
    true,
    (tab, storage) => (tab.shared.gold++, playElsewhere(storage)),
  ],
  'a change that did not fit': [
    true,
    (tab, storage) => {
      [storage.full, tab.shared.gold] = [true, 1];
      tab.sync();
      storage.full = false;
      playElsewhere(storage);
    },
  ],
  'a change that did not fit, and was undone': [
    false,
    (tab, storage) => {
      [storage.full, tab.shared.gold] = [true, 1];
      tab.sync();
      [storage.full, tab.shared.gold] = [false, 0];
      playElsewhere(storage);
    },
  ],
  'a write that lost a race': [
    true,
    (tab, storage) => (tab.shared.gold++, race(storage, tab.sync, () => playElsewhere(storage))),
  ],
};
for (const [name, [losesProgress, play]] of Object.entries(PROGRESS)) {
  test(`after ${name}, the notice hears that progress is ${losesProgress ? '' : 'not '}lost`, async () => {
    const storage = memoryStorage();
    const tab = openTab(storage, { gold: 0 });
    await play(tab, storage);
    tab.sync();
    same([tab.notices, tab.losesProgress], [['elsewhere'], losesProgress]);
  });
}

test('after a write that was rejected, the notice hears that progress is lost', async () => {
  const storage = slowStorage();
  const tab = openTab(storage, { gold: 0 });
  await storage.finish();
  const before = storage.getItem('game');
  await earn(tab, 0.5, () => storage.finish('game'));
  storage.items.set('game', before);
  visit(storage, { gold: 0 }, null, { version: 2, migrate() {} });
  tab.sync();
  same([tab.notices, tab.losesProgress], [['elsewhere'], true]);
});

test.run();
