import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { memoryStorage, openTab, race, settle, visit } from '../support/saves.js';

function openTabs(defaults, options, count = 2) {
  const storage = memoryStorage();
  return [
    storage,
    ...Array.from({ length: count }, () => openTab(storage, structuredClone(defaults), options)),
  ];
}

/** By name: a value, what the first writer makes of it, what the last does, and the result. */
const MERGES = {
  'different keys': [
    { a: 0, b: 0 },
    { a: 1, b: 0 },
    { a: 0, b: 2 },
    { a: 1, b: 2 },
  ],
  'a deletion and an addition': [{ a: 0 }, {}, { a: 0, b: 2 }, { b: 2 }],
  'the same change': [0, 1, 1, 1],
  'two appends': [[1], [1, 2], [1, 3], [1, 2, 3]],
  'two equal appends': [[], [5], [5], [5, 5]],
  'changes in place': [
    [0, 0],
    [1, 0],
    [0, 2],
    [1, 2],
  ],
  'changes inside one item': [
    [{ a: 0, b: 0 }],
    [{ a: 1, b: 0 }],
    [{ a: 0, b: 2 }],
    [{ a: 1, b: 2 }],
  ],
  'items set past the end': [[], [undefined, 3], [undefined, undefined, 2], [undefined, 3, 2]],
};
const CONFLICTS = {
  'one number': [0, 1, 2],
  'a deletion and a change inside': [{ a: { n: 0 } }, { a: { n: 1 } }, {}],
  'an append and a change in place': [[0], [0, 1], [2]],
  'a removal and an append': [[0, 1], [0], [0, 1, 2]],
  'a sort and a change inside an item': [
    [{ n: 2 }, { n: 1 }],
    [{ n: 1 }, { n: 2 }],
    [{ n: 2, hp: 1 }, { n: 1 }],
  ],
};
for (const [name, [base, first, last, merged]] of Object.entries({ ...MERGES, ...CONFLICTS })) {
  const conflict = name in CONFLICTS;
  test(`${name}: ${conflict ? 'the last writer wins, with a backup and a report' : 'both are kept'}`, () => {
    const [storage, one, two] = openTabs({ value: base });
    [one.shared.value, two.shared.value] = [structuredClone(first), structuredClone(last)];
    one.sync();
    const losing = storage.getItem('game');
    settle(two, one);
    for (const { value } of [one.shared, two.shared, visit(storage, { value: base })])
      same(value, conflict ? last : merged);
    same(storage.backups(), conflict ? { 'game.backup-replaced1': losing } : {});
    same(
      storage.errors.map((message) => /changed value.*game\.backup-replaced1/.test(message)),
      conflict ? [true] : [],
    );
  });
}

test('two tabs play a slot each through a local, and both are saved', () => {
  const [storage, ...tabs] = openTabs({ slots: [{ gold: 0 }, { gold: 0 }] });
  const slots = tabs.map((tab, index) => tab.shared.slots[index]);
  for (let i = 0; i < 5; i++) {
    slots.forEach((slot, index) => (slot.gold += index + 1));
    for (const tab of tabs) tab.sync();
  }
  same([storage.data().slots, storage.errors], [[{ gold: 5 }, { gold: 10 }], []]);
});

test('a local follows its item when another tab removes an earlier one', () => {
  const [storage, one, two] = openTabs({ slots: [{ name: 'a' }, { name: 'b' }] });
  const slot = one.shared.slots[1];
  two.shared.slots.shift();
  settle(two, one);
  slot.gold = 1;
  one.sync();
  same(storage.data().slots, [{ name: 'b', gold: 1 }]);
});

test('a barn is kept while both tabs add gold every frame, with few backups and reports', () => {
  for (let moment = 0; moment < 24; moment++) {
    const [storage, ...tabs] = openTabs({ save: { gold: 0, barn: false } });
    for (let frame = 0; frame < 40; frame++) {
      if (frame === moment) tabs[moment % 2].shared.save.barn = true;
      tabs.forEach((tab, index) => ((tab.shared.save.gold += index + 1), tab.frame()));
    }
    assert.ok(storage.data().save.barn && tabs.every((tab) => tab.shared.save.barn));
    assert.ok(storage.items.size <= 3 && storage.errors.length <= 2);
  }
});

/** Each makes `hero.weapon` more than a part of the save, and returns what must not change. */
const SHARED_OBJECTS = {
  'was put there whole': ({ hero }) => (hero.weapon = { stats: { name: 'sword' } }),
  'is inside a new object': ({ hero }) => (hero.weapon = { stats: { name: 'sword' } }).stats,
  'is frozen': ({ hero }) => Object.freeze(hero.weapon.stats),
  'is reached by two paths': (shared) => (shared.spare = shared.hero.weapon),
};
for (const [name, share] of Object.entries(SHARED_OBJECTS)) {
  test(`another tab's save is not written into an object that ${name}`, () => {
    const [, one, two] = openTabs({ hero: { weapon: { stats: { name: 'stick' } } }, spare: null });
    const { hero } = one.shared;
    const object = share(one.shared);
    const before = structuredClone(object);
    settle(one, two);
    two.shared.hero.weapon.stats.name = 'axe';
    settle(two, one);
    same([object, hero.weapon.stats.name, one.shared], [before, 'axe', two.shared]);
  });
}

test('merge decides a field that both changed, and only such a field', () => {
  const calls = [];
  const gold = (mine, theirs, base) => (calls.push([mine, theirs, base]), mine + theirs - base);
  const [storage, one, two] = openTabs({ gold: 0 }, { merge: { gold } });
  one.shared.gold = 10;
  settle(one, two);
  one.shared.gold += 1;
  two.shared.gold += 2;
  settle(one, two);
  same([one.shared.gold, calls, storage.backups(), storage.errors], [13, [[12, 11, 10]], {}, []]);
});

test('a merge that throws, or returns no data, is reported, and the usual rules decide', () => {
  for (const list of [(mine) => mine.no.such, () => new Set(), (mine) => void mine.pop()]) {
    const [storage, one, two] = openTabs({ list: [] }, { merge: { list } });
    one.shared.list.push(1);
    two.shared.list.push(2);
    settle(one, two);
    same(storage.data().list, [1, 2]);
    assert.match(storage.errors[0], 'merge.list failed');
  }
});

test('a write that a race dropped is made again once, however much is written meanwhile', () => {
  for (const later of [0, 1, 30]) {
    const [storage, one, two] = openTabs({ scores: [], turns: 0 });
    one.shared.scores.push(1);
    two.shared.scores.push(2);
    race(storage, one.sync, two.sync);
    for (let i = 0; i < later; i++) {
      two.shared.turns++;
      two.sync();
    }
    settle(one, two);
    same([storage.data(), storage.errors], [{ scores: [2, 1], turns: later }, []]);
  }
});

test('a third tab that saw a dropped write does not repeat it', () => {
  const [storage, one, two, three] = openTabs({ scores: [] }, {}, 3);
  one.shared.scores.push(1);
  two.shared.scores.push(2);
  const stale = storage.getItem('game');
  settle(one, three);
  storage.items.set('game', stale);
  settle(two, three, one);
  same(storage.data().scores, [2, 1]);
});

test('a tab that slept through many visits repeats none of its writes', () => {
  const [storage, one, two] = openTabs({ scores: [], turns: 0 });
  two.shared.turns++;
  two.sync();
  one.shared.scores.push(1);
  one.sync();
  for (let i = 0; i < 20; i++) visit(storage, { scores: [], turns: 0 }, (shared) => shared.turns++);
  two.shared.scores.push(2);
  settle(two, one);
  same(one.shared, { scores: [1, 2], turns: 21 });
});

test('an earlier save that is put back is loaded as it is', () => {
  for (const writes of [1, 3, 20]) {
    const [storage, tab] = openTabs({ gold: 0 }, {}, 1);
    const earlier = storage.getItem('game');
    for (let i = 0; i < writes; i++) {
      tab.shared.gold++;
      tab.sync();
    }
    storage.setItem('game', earlier);
    tab.sync();
    same([tab.shared.gold, storage.getItem('game')], [0, earlier]);
  }
});

test('two releases with different defaults come to rest', () => {
  const storage = memoryStorage();
  const tabs = [openTab(storage, { pet: 'cat' }), openTab(storage, { pet: [], seed: 1 })];
  settle(...tabs);
  const { writes } = storage;
  settle(...tabs);
  same([storage.writes, storage.data()], [writes, { pet: [], seed: 1 }]);
});

test('a tab stops saving once another has migrated the save', () => {
  const [storage, old] = openTabs({ gold: 1 }, {}, 1);
  openTab(storage, { gold: 0 }, { version: 2, migrate: (data) => (data.gold *= 100) });
  old.shared.gold++;
  old.stop();
  same(storage.data(), { gold: 100 });
  assert.match(storage.errors[0], 'newer version');
});

test.run();
