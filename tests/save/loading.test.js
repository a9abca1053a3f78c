// builds: default production
import { deepStrictEqual as same } from 'node:assert';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { format1, memoryStorage, openTab, visit } from '../support/saves.js';

const defaults = () => ({
  level: 1,
  hero: { shield: 'wood', gold: 0 },
  bag: { potion: 3 },
  checkpoint: { x: 0 },
  party: [{ hp: 1 }],
});

const CHANGES = {
  'a null over a string': ({ hero }) => Object.assign(hero, { shield: null, gold: 10 }),
  'a null over an object': (shared) => (shared.hero = null),
  'a deleted key': ({ bag }) => delete bag.potion,
  'an object with other keys': (shared) => (shared.hero = { name: 'Ada' }),
  'a string over a number': (shared) => (shared.level = '8'),
  'an array over an object': (shared) => (shared.bag = ['potion']),
  'an object over an array': (shared) => (shared.party = { length: 2 }),
  'a field set to undefined': (shared) => (shared.checkpoint = undefined),
  'an emptied array': ({ party }) => party.pop(),
  "an item without its default's keys": ({ party }) => (party[0] = {}),
};
for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name} comes back as it was, visit after visit`, () => {
    const storage = memoryStorage();
    visit(storage, defaults(), (shared) => (shared.checkpoint.x = 5));
    const had = visit(storage, defaults(), change);
    for (let i = 0; i < 2; i++) same(visit(storage, defaults()), had);
    same([storage.backups(), storage.errors], [{}, []]);
  });
}

test('a random default lasts, from the first start or from the release that adds it', () => {
  const storage = memoryStorage();
  visit(storage, { seed: 1, world: {} });
  visit(storage, { seed: 2, world: { caves: 2 }, id: 2 });
  same(visit(storage, { seed: 3, world: { caves: 3 }, id: 3 }), {
    seed: 1,
    world: { caves: 2 },
    id: 2,
  });
});

test('the fields get fresh objects, so play never changes the defaults', () => {
  const storage = memoryStorage();
  const hero = { bag: [] };
  for (let i = 0; i < 2; i++) visit(storage, { hero }, (shared) => shared.hero.bag.push(i));
  same([hero, storage.data()], [{ bag: [] }, { hero: { bag: [0, 1] } }]);
});

test("an object's keys come back in their order", () => {
  const storage = memoryStorage();
  visit(storage, { bag: { a: 1 } }, (shared) => (shared.bag = { b: 1, a: 1 }));
  same(Object.keys(visit(storage, { bag: { a: 1 } }).bag), ['b', 'a']);
  visit(storage, { bag: { a: 1 } }, (shared) => (shared.bag = { a: 1, b: 1 }));
  same(Object.keys(visit(storage, { bag: { a: 1 } }).bag), ['a', 'b']);
});

test('a new key gets its default, and a deleted one stays deleted, also after an older release', () => {
  const storage = memoryStorage();
  const older = () => ({ bag: { potion: 3 }, turns: 0 });
  const newer = () => ({ bag: { potion: 3, gem: 1, rope: 1 }, turns: 0 });
  visit(storage, older(), ({ bag }) => delete bag.potion);
  same(visit(storage, newer()).bag, { gem: 1, rope: 1 });
  visit(storage, newer(), ({ bag }) => delete bag.gem);
  visit(storage, older(), (shared) => shared.turns++);
  same(visit(storage, newer()), { bag: { rope: 1 }, turns: 1 });
});

const NEW_GAMES = {
  'a new object': [(shared) => (shared.hero = { hp: 1 })],
  'a deleted key': [({ hero }) => (delete hero.mana, delete hero.spells)],
  'null, and later a new object': [
    (shared) => (shared.hero = null),
    (shared) => (shared.hero = { hp: 1 }),
  ],
};
for (const [name, plays] of Object.entries(NEW_GAMES)) {
  test(`a key that a rollback loses by ${name} gets its default in the release that has it`, () => {
    const storage = memoryStorage();
    const newer = { hero: { hp: 1, mana: 5, spells: { fire: 1 } } };
    visit(storage, newer, ({ hero }) => (hero.mana = 50));
    for (const play of plays) visit(storage, { hero: { hp: 1 } }, play);
    same(visit(storage, newer), newer);
  });
}

test('a rollback keeps the keys that it does not know, and its deletion of one that it knows lasts', () => {
  const storage = memoryStorage();
  const newer = { hero: { shield: 1, mana: 5, spells: { fire: 1, ice: 1 } } };
  visit(storage, newer, ({ hero }) => ((hero.mana = 50), delete hero.spells.ice));
  visit(storage, { hero: { shield: 1 } }, ({ hero }) => delete hero.shield);
  same(visit(storage, newer).hero, { mana: 50, spells: { fire: 1 } });
});

test('generated data under a default of null is made once, and never grows', () => {
  const storage = memoryStorage();
  for (const cell of ['a1', 'b2', 'c3']) {
    const play = (shared) => (shared.mines ??= { [cell]: true });
    same(visit(storage, { mines: null }, play), { mines: { a1: true } });
  }
});

test('a value that still has the old type of its default is reset and reported, and stays in the save', () => {
  const storage = memoryStorage();
  visit(storage, { hero: { pet: 'cat', gold: 0 } }, ({ hero }) => (hero.gold = 5));
  for (const gold of [6, 7]) {
    const { hero } = visit(storage, { hero: { pet: [], gold: 0 } }, (shared) => shared.hero.gold++);
    same(hero, { pet: [], gold });
  }
  same(JSON.parse(storage.getItem('game')).reset, [[['hero', 'pet'], 'cat', '']]);
  same([storage.backups(), storage.codes], [{}, ['reset']]);
  assert.match(storage.errors[0], 'hero.pet');
});

test('a rollback brings back the value that a release had reset', () => {
  const storage = memoryStorage();
  const stars = Object.assign([], { 2: Infinity });
  visit(storage, { stars: [] }, (shared) => (shared.stars = stars));
  visit(storage, { stars: 0 }, (shared) => (shared.stars = 7));
  same([visit(storage, { stars: [] }), visit(storage, { stars: 0 })], [{ stars }, { stars: 7 }]);
});

test('a reset value that comes back gets the keys that are new, and not those that were deleted', () => {
  const storage = memoryStorage();
  visit(storage, { bag: { potion: 3 } }, (shared) => (shared.bag = { gem: 5 }));
  visit(storage, { bag: [] });
  same(visit(storage, { bag: { potion: 3, rope: 1 } }).bag, { gem: 5, rope: 1 });
});

const migrating = (migrate) => [format1({ gold: 5000 }), { version: 2, migrate }];
const UNREADABLE = {
  'of a newer version': [format1({ gold: 5000 }, 2)],
  'of a newer format': ['{"scenelet":3}'],
  'whose migrate throws': migrating((data) => (data.options.volume /= 10)),
  'whose migrate is async': migrating(async () => {}),
  'whose migrate makes NaN': migrating((data) => (data.gold += data.bonus)),
};
for (const [name, [game, options]] of Object.entries(UNREADABLE)) {
  test(`with a save ${name}, the game waits for the player, and then never writes`, async () => {
    const storage = memoryStorage({ game });
    const tab = openTab(storage, { gold: 0 }, options);
    tab.wait(1);
    same([tab.frames, tab.notices], [0, ['unreadable']]);
    await tab.answer();
    tab.shared.gold++;
    tab.wait(1);
    tab.stop();
    same([tab.frames, tab.reloads, storage.writes, storage.codes], [8, 0, 0, ['unreadable']]);
  });
}

test('a changed default resets no value of another type, and a null default resets none', () => {
  const storage = memoryStorage();
  const had = visit(storage, { a: 1, b: 1, c: 1, d: null }, (shared) =>
    Object.assign(shared, { a: 'x', b: null, d: 4 }),
  );
  same(visit(storage, { a: '', b: '', c: null, d: '' }), had);
  same(storage.errors, []);
});

test('stored fields outside the keys are kept, but not loaded', () => {
  const storage = memoryStorage();
  visit(storage, { a: 0, b: 0 }, (shared) => (shared.b = 7));
  same(
    visit(storage, { a: 0 }, (shared) => shared.a++),
    { a: 1 },
  );
  same(visit(storage, { a: 0, b: 0 }), { a: 1, b: 7 });
});

test.run();
