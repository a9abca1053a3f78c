// builds: default production
import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { persist } from 'scenelet';
import { withChecks } from '../support/build.js';
import { format1, memoryStorage, visit } from '../support/saves.js';

const defaults = () => ({ coins: 0, options: { volume: 1 } });
const saved = { coins: 9000, options: { volume: 0.5 } };

/** By name: the old data, the migration, and the new data. */
const MIGRATIONS = {
  'changes its argument': [
    { cash: 8999 },
    (data, from) => void (data.coins = data.cash + from),
    { ...defaults(), coins: 9000 },
  ],
  'returns new data': [
    { cash: 9000 },
    (data) => ({ coins: data.cash }),
    { ...defaults(), coins: 9000 },
  ],
  'returns its argument': [saved, (data) => data, saved],
  'returns a part that it left as it was': [saved, (data) => (data.options ??= {}), saved],
  'returns a part that it changed': [
    { ...saved, options: {} },
    (data) => Object.assign(data.options, saved.options),
    saved,
  ],
  'returns a part that it added': [
    { coins: 9000 },
    (data) => (data.options = { volume: 0.5 }),
    saved,
  ],
  'returns an empty part that it added': [saved, (data) => (data.flags = {}), saved],
  'returns a part that it removed': [
    { ...saved, old: [{ x: 1 }] },
    (data) => data.old.pop(),
    saved,
  ],
  'returns a number': [{ ...saved, coins: 90 }, (data) => (data.coins *= 100), saved],
  'returns a part as the new data': [{ save: saved }, (data) => data.save, saved],
  'changes a part and returns it as the new data': [
    { save: { ...saved, coins: 90 } },
    ({ save }) => ((save.coins *= 100), save),
    saved,
  ],
  'deletes a key': [saved, (data) => delete data.options.volume, { ...defaults(), coins: 9000 }],
  'starts afresh': [saved, () => ({}), defaults()],
};
for (const [name, [old, migrate, expected]] of Object.entries(MIGRATIONS)) {
  test(`a migrate that ${name} runs once on either format, and the old save is kept`, () => {
    const format2 = memoryStorage();
    visit(format2, structuredClone(old));
    for (const storage of [memoryStorage({ game: format1(old) }), format2]) {
      const text = storage.getItem('game');
      for (let i = 0; i < 2; i++)
        same(visit(storage, defaults(), null, { version: 2, migrate }), expected);
      same([storage.backups(), storage.errors], [{ 'game.backup-migrated1': text }, []]);
    }
  });
}

test('what the game deleted stays deleted through a migration, unless that starts afresh', () => {
  const storage = memoryStorage();
  const start = () => ({ bag: { potion: 3 }, checkpoint: 1 });
  const had = visit(storage, start(), (shared) =>
    Object.assign(shared, { bag: {}, checkpoint: undefined }),
  );
  same(visit(storage, start(), null, { version: 2, migrate() {} }), had);
  same(visit(storage, start(), null, { version: 3, migrate: () => ({}) }), start());
});

test('a key that a migration removed gets its default when a later release has it again', () => {
  const storage = memoryStorage();
  const release = { version: 2, migrate: (data) => delete data.pet };
  visit(storage, { coins: 0, pet: 'cat' });
  visit(storage, { coins: 0 }, null, release);
  assert.is(visit(storage, { coins: 0, pet: 'dog' }, null, release).pet, 'dog');
});

test("a page that migrates the save leaves another page's deleted keys deleted", () => {
  const storage = memoryStorage();
  const start = () => ({ bag: { potion: 3, rope: 1 } });
  const release = { version: 2, migrate: (data) => delete data.bag.rope };
  visit(storage, start(), ({ bag }) => delete bag.potion);
  visit(storage, { volume: 1 }, null, release);
  same(visit(storage, start(), null, release).bag, { rope: 1 });
});

withChecks(test)(
  'a merge that is no function, or is for no saved field, is an error at the call',
  () => {
    for (const merge of [{ 'slots.gold': Math.max }, { slots: { gold: Math.max } }])
      assert.throws(
        () => persist('game', { slots: {} }, { merge }),
        /whole saved field, not for "slots/,
      );
  },
);

test('a version above 1 with no migrate is an error at the call', () => {
  assert.throws(() => persist('game', { coins: 0 }, { version: 2 }), /migrate.*version 2/);
});

test.run();
