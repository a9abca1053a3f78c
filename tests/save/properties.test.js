import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { memoryStorage, openTab, race, settle } from '../support/saves.js';

const RUNS = { seed: 9, numRuns: 400 };
const keys = fc.constantFrom('a', 'b', '0', '', 'length', '__proto__', 'constructor', 'toJSON');
const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(undefined, null, true, 0, -0, 1.5, Infinity, -Infinity, '', '8', '"\ud800'),
    fc.sparseArray(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(keys, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));
const edits = fc.record({
  kind: fc.constantFrom('set', 'delete', 'push', 'shift', 'reverse'),
  route: fc.array(fc.nat(5), { maxLength: 3 }),
  key: keys,
  index: fc.nat(5),
  value: values,
});

const isObject = (value) => !!value && typeof value === 'object';

/** A copy in which a hole is `undefined`, and a key that is `undefined` is absent. */
function plain(value) {
  if (Array.isArray(value)) return Array.from(value, plain);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, plain(item)]));
}

/** Changes `holder[field]`, or something inside it. */
function edit(holder, field, { kind, route, key, index, value }) {
  let target = holder[field];
  if (!route.length || !isObject(target)) return void (holder[field] = structuredClone(value));
  for (const turn of route.slice(1)) {
    const inner = Object.values(target).filter(isObject);
    target = inner[turn % inner.length] ?? target;
  }
  const at = Array.isArray(target) ? index : key;
  if (kind === 'delete') delete target[at];
  else if (kind !== 'set' && Array.isArray(target)) target[kind](structuredClone(value));
  else
    Object.defineProperties(
      target,
      Object.getOwnPropertyDescriptors({ [at]: structuredClone(value) }),
    );
}

test('any run of edits, then a reload, returns equal data', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('x', 'y'), edits, fc.constantFrom('play', 'sync', 'reload')),
    { size: 'medium', maxLength: 25 },
  );
  const property = fc.property(values, values, steps, (x, y, run) => {
    const storage = memoryStorage();
    const open = () => openTab(storage, structuredClone({ x, y }));
    let tab = open();
    function reload() {
      const had = plain(tab.shared);
      tab.stop();
      tab = open();
      same(plain(tab.shared), had);
    }
    for (const [field, change, next] of run) {
      edit(tab.shared, field, change);
      if (next === 'sync') tab.sync();
      if (next === 'reload') reload();
    }
    reload();
    same([storage.backups(), storage.errors], [{}, []]);
  });
  fc.assert(property, RUNS);
});

/**
 * Tabs on one storage. Each edits its own entry of `world`, and its own item of `slots` through a
 * local. All push to `log`, and all fight over `contested`. Each method is a step that a tab can take.
 */
function createPlayers(count) {
  const storage = memoryStorage();
  const ids = [...Array(count).keys()];
  const expected = {
    world: { 0: { a: 1 }, 1: [], 2: 0 },
    slots: ids.map((id) => ({ id, gold: 0 })),
    log: [],
    contested: 0,
  };
  const start = structuredClone(expected);
  let [release, version, serial] = [0, 1, 0];
  const tabs = [];
  const slots = [];

  function open(id) {
    // Each release adds a field, whose default differs from visit to visit.
    const added = Array.from({ length: release }, (_, index) => [`seed${index}`, ++serial]);
    const shared = { ...structuredClone(start), ...Object.fromEntries(added) };
    tabs[id] = openTab(storage, shared, { version, migrate() {} });
    slots[id] = shared.slots[id];
  }
  ids.forEach(open);

  /** A tab that ends takes its unsaved changes with it, so it first gets the chance to save. */
  function save(id) {
    storage.full = false;
    tabs[id].sync();
  }
  const steps = {
    edit(id, change) {
      edit(tabs[id].shared.world, id, change);
      expected.world[id] = plain(tabs[id].shared.world[id]);
    },
    earn(id) {
      slots[id].gold++;
      expected.slots[id].gold++;
    },
    push(id) {
      tabs[id].shared.log.push(++serial);
      expected.log.push(serial);
    },
    fight: (id) => (tabs[id].shared.contested = ++serial),
    sync: (id) => tabs[id].sync(),
    race: (id) => race(storage, tabs[id].sync, tabs[(id + 1) % count].sync),
    fill: () => (storage.full = !storage.full),
    reload(id) {
      storage.full = false;
      tabs[id].stop();
      open(id);
    },
    crash(id) {
      save(id);
      tabs[id].crash((shared) => shared.log.push('half done'));
      open(id);
    },
    release(id) {
      release++;
      steps.reload(id);
    },
    migrate() {
      ids.forEach(save);
      version++;
      for (const id of ids) steps.reload(id);
    },
  };
  return { storage, tabs, expected, steps };
}

test('tabs lose no edit that only one of them made, end up equal, and keep the storage bounded', () => {
  const often = ['edit', 'earn', 'push', 'sync', 'race'];
  const names = fc.constantFrom(
    ...often,
    ...often,
    'fight',
    'fill',
    'reload',
    'crash',
    'release',
    'migrate',
  );
  const runs = fc.array(fc.tuple(names, fc.nat(5), edits), { size: 'max', maxLength: 60 });
  const property = fc.property(fc.constantFrom(2, 3), runs, (count, run) => {
    const { storage, tabs, expected, steps } = createPlayers(count);
    for (const [name, id, change] of run) steps[name](id % count, change);
    storage.full = false;
    settle(...tabs);
    const { writes } = storage;
    settle(...tabs);
    assert.is(storage.writes, writes);

    const stored = storage.data();
    for (const { shared } of tabs) {
      const { world, slots, log, contested, ...seeds } = plain(shared);
      same([world, slots], [plain(expected.world), expected.slots]);
      same(
        log.toSorted((a, b) => a - b),
        expected.log,
      );
      same({ ...stored, log, contested, ...seeds }, stored);
    }
    same(
      Object.keys(storage.backups()).filter((key) => !/-(migrated|replaced)[12]$/.test(key)),
      [],
    );
    assert.ok(JSON.parse(storage.getItem('game')).revisions.length <= 8);
    same(
      storage.errors.filter(
        (message) => !/is blocked or full|newer version|changed (contested|seed)/.test(message),
      ),
      [],
    );
  });
  fc.assert(property, RUNS);
});

test.run();
