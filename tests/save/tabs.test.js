import { deepStrictEqual as same } from 'node:assert';
import { setImmediate as later } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  loadTab,
  memoryStorage,
  openTab,
  race,
  settle,
  slowStorage,
  visit,
} from '../support/saves.js';

function openTabs(defaults, options, count = 2) {
  const storage = memoryStorage();
  return [
    storage,
    ...Array.from({ length: count }, () => openTab(storage, structuredClone(defaults), options)),
  ];
}

const sum = (mine, theirs, base) => mine + theirs - base;
const appended = (mine, theirs, base) => [...theirs, ...mine.slice(base.length)];

test('a tab whose save another has changed stands still, tells the player, and writes no more', () => {
  const [storage, one, two] = openTabs({ hero: { gold: 0, time: 0 } });
  two.shared.hero.time++;
  two.sync();
  one.shared.hero.gold = 1000;
  one.sync();
  const { frames } = one;
  one.wait(2);
  one.stop();
  same([one.frames, one.notices, storage.codes], [frames, ['elsewhere'], ['elsewhere']]);
  same(
    [one.shared.hero, storage.data().hero],
    [
      { gold: 1000, time: 0 },
      { gold: 0, time: 1 },
    ],
  );
});

test('a tab that is only opened and closed disturbs no other', () => {
  const [storage, tab] = openTabs({ seed: 1, gold: 0 }, {}, 1);
  for (const gold of [1, 2]) {
    visit(storage, { seed: 2, gold: 0 });
    tab.shared.gold = gold;
    tab.sync();
  }
  same([storage.data(), tab.notices], [{ seed: 1, gold: 2 }, []]);
});

test('tabs with other keys in one save both save', () => {
  const storage = memoryStorage();
  const [one, two] = [openTab(storage, { a: 0 }), openTab(storage, { b: 0 })];
  for (let i = 0; i < 3; i++) {
    one.shared.a++;
    two.shared.b++;
    race(storage, one.sync, two.sync);
  }
  settle(one, two);
  same([storage.data(), storage.errors], [{ a: 3, b: 3 }, []]);
});

test('a tab stops as soon as another has migrated the save, even one that merges every field', () => {
  const [storage, old] = openTabs({ gold: 1 }, { merge: { gold: sum } }, 1);
  openTab(storage, { gold: 0 }, { version: 2, migrate: (data) => (data.gold *= 100) });
  old.sync();
  same([old.notices, storage.data()], [['elsewhere'], { gold: 100 }]);
});

test('Continue here stops the tabs that share a key, leaves the save alone, and then reloads', async () => {
  const [storage, one, two] = openTabs({ time: 0, best: 0 });
  const other = openTab(storage, { volume: 0 });
  const merging = openTab(storage, { best: 0 }, { merge: { best: Math.max } });
  two.shared.time++;
  settle(two, one);
  const save = storage.getItem('game');
  await one.answer();
  same([one.reloads, storage.getItem('game')], [1, save]);

  const reloaded = openTab(storage, { time: 0, best: 0 });
  two.shared.time++;
  settle(two, reloaded, other, merging);
  same(
    [two, reloaded, other, merging].map(({ notices }) => notices),
    [['elsewhere'], [], [], []],
  );
  same([reloaded.shared.time, storage.data().time], [1, 1]);
});

test('the reload waits for the claim to be written, and also follows if it cannot be', async () => {
  for (const outcome of ['resolve', 'reject']) {
    const [storage, one, two] = openTabs({ time: 0 });
    two.shared.time++;
    settle(two, one);
    let end;
    storage.setItem = () => new Promise((resolve, reject) => (end = { resolve, reject }));
    await one.answer();
    assert.is(one.reloads, 0);
    end[outcome]();
    await later();
    assert.is(one.reloads, 1);
  }
});

test('an answer that comes after the game has ended does nothing', async () => {
  const [storage, one, two] = openTabs({ time: 0 });
  two.shared.time++;
  settle(two, one);
  one.stop();
  await one.answer();
  same([one.reloads, storage.backups()], [0, {}]);
});

test('a game that ends while its claim is being written does not reload', async () => {
  const storage = slowStorage();
  const [one, two] = [0, 1].map(() => openTab(storage, { time: 0 }));
  two.shared.time++;
  settle(two, one);
  await one.answer();
  one.stop();
  await storage.finish();
  same([one.reloads, one.notices], [0, ['elsewhere']]);
});

test('a save by another tab between persist and the start brings the notice, and is never merged', () => {
  for (const options of [{}, { merge: { gold: sum } }]) {
    const storage = memoryStorage();
    const tab = loadTab(storage, { gold: 0 }, options);
    visit(storage, { gold: 0 }, (shared) => (shared.gold = 500));
    tab.start().wait(1);
    tab.stop();
    same([tab.notices, tab.frames, tab.shared.gold], [['elsewhere'], 0, 0]);
    same([tab.losesProgress, storage.data()], [false, { gold: 500 }]);
  }
});

test('a tab that is only opened between persist and the start brings no notice', () => {
  const storage = memoryStorage();
  const tab = loadTab(storage, { gold: 0 });
  visit(storage, { gold: 0 });
  tab.start().shared.gold++;
  tab.sync();
  same([tab.notices, storage.data()], [[], { gold: 1 }]);
});

test('with no page and no notice, play goes on unsaved', () => {
  const [storage, one, two] = openTabs({ gold: 0 }, { notice: undefined });
  two.shared.gold = 5;
  settle(two, one);
  const { frames } = one;
  one.shared.gold = 1;
  one.wait(1);
  same([one.frames - frames, storage.data(), storage.codes], [8, { gold: 5 }, ['elsewhere']]);
});

test('merge decides a field that both changed, and a field that one changed takes its value', () => {
  const calls = [];
  const gold = (...values) => (calls.push(values), sum(...values));
  const [storage, one, two] = openTabs({ gold: 0 }, { merge: { gold } });
  one.shared.gold = 10;
  settle(one, two);
  one.shared.gold += 2;
  two.shared.gold += 2;
  settle(one, two);
  same([one.shared.gold, calls, storage.backups(), storage.errors], [14, [[12, 12, 10]], {}, []]);
});

test("a merged field gets a new value, so the game's own objects are never written into", () => {
  const [, one, two] = openTabs({ weapon: null }, { merge: { weapon: (mine) => mine } });
  const sword = (one.shared.weapon = { name: 'sword' });
  settle(one, two);
  two.shared.weapon.name = 'axe';
  settle(two, one);
  same([sword.name, one.shared.weapon.name], ['sword', 'axe']);
});

test("a merge that throws, or returns no data, is reported, and the other tab's value stays", () => {
  for (const list of [(mine) => mine.no.such, () => new Set(), (mine) => void mine.pop()]) {
    const [storage, one, two] = openTabs({ list: [] }, { merge: { list } });
    one.shared.list.push(1);
    two.shared.list.push(2);
    settle(one, two);
    same([storage.data().list, two.shared.list, storage.codes], [[1], [2], ['merge', 'elsewhere']]);
  }
});

test('a write that lost a race is merged again once, however much is written meanwhile', () => {
  for (const writes of [0, 1, 30]) {
    const [storage, one, two] = openTabs(
      { scores: [], turns: 0 },
      { merge: { scores: appended, turns: sum } },
    );
    one.shared.scores.push(1);
    two.shared.scores.push(2);
    race(storage, one.sync, two.sync);
    for (let i = 0; i < writes; i++) {
      two.shared.turns++;
      two.sync();
    }
    settle(one, two);
    same([storage.data(), storage.errors], [{ scores: [2, 1], turns: writes }, []]);
  }
});

test('writes that waited for a cloud are merged again, however many and however often', async () => {
  for (const writes of [1, 10, 200]) {
    const cloud = memoryStorage();
    const options = { merge: { coins: sum } };
    const home = openTab(cloud, { coins: 0 }, options);
    const device = memoryStorage({ game: cloud.getItem('game') });
    const waiting = [];
    device.setItem = (key, text) => {
      device.items.set(key, text);
      return new Promise((resolve) => waiting.push(resolve));
    };
    // Such a wait would bring the notice, and the game is to play on.
    const away = openTab(device, { coins: 0 }, { ...options, notice: undefined });
    for (const round of [1, 2, 3]) {
      home.shared.coins += 1000;
      home.sync();
      for (let i = 0; i < writes; i++) {
        away.shared.coins++;
        away.sync();
      }
      device.items.set('game', cloud.getItem('game'));
      await later(waiting.splice(0).forEach((resolve) => resolve()));
      away.sync();
      same([away.shared.coins, device.codes], [round * (1000 + writes), []]);
    }
  }
});

test('the tab that lost a race for a field with no merge is told', () => {
  const [storage, one, two] = openTabs({ gold: 0 });
  [one.shared.gold, two.shared.gold] = [1, 2];
  race(storage, one.sync, two.sync);
  settle(one, two);
  same([storage.data(), one.notices, two.notices], [{ gold: 2 }, ['elsewhere'], []]);
});

test('a third tab that saw a dropped write does not repeat it', () => {
  const [storage, one, two, three] = openTabs({ scores: [] }, { merge: { scores: appended } }, 3);
  one.shared.scores.push(1);
  two.shared.scores.push(2);
  const stale = storage.getItem('game');
  settle(one, three);
  storage.items.set('game', stale);
  settle(two, three, one);
  same(storage.data().scores, [2, 1]);
});

test('a tab that slept through many visits repeats none of its writes', () => {
  const [storage, tab] = openTabs({ turns: 0 }, { merge: { turns: sum } }, 1);
  tab.shared.turns++;
  tab.sync();
  for (let i = 0; i < 20; i++) visit(storage, { turns: 0 }, (shared) => shared.turns++);
  tab.sync();
  same([tab.shared, storage.data()], [{ turns: 21 }, { turns: 21 }]);
});

test('an earlier save that is put back is not written over', () => {
  for (const writes of [1, 3, 20]) {
    const [storage, tab] = openTabs({ gold: 0 }, {}, 1);
    const earlier = storage.getItem('game');
    for (let i = 0; i < writes; i++) {
      tab.shared.gold++;
      tab.sync();
    }
    storage.setItem('game', earlier);
    tab.sync();
    same([tab.notices, storage.getItem('game')], [['elsewhere'], earlier]);
  }
});

test('a tab stops when another release resets a merged field, and its value is kept', () => {
  const options = { merge: { pet: (mine) => mine } };
  const [storage, old] = openTabs({ pet: 'cat' }, options, 1);
  old.shared.pet = 'dog';
  old.sync();
  const other = openTab(storage, { pet: [] }, options);
  settle(old, other);
  same([old.notices, old.shared, other.notices], [['elsewhere'], { pet: 'dog' }, []]);
  same(visit(storage, { pet: 'cat' }), { pet: 'dog' });
});

test('two releases with different defaults come to rest', () => {
  const storage = memoryStorage();
  const tabs = [openTab(storage, { pet: 'cat', a: 1 }), openTab(storage, { seed: 1, pet: 'dog' })];
  settle(...tabs);
  const { writes } = storage;
  settle(...tabs);
  same(
    [storage.writes, storage.data(), storage.errors],
    [writes, { pet: 'cat', a: 1, seed: 1 }, []],
  );
});

test.run();
