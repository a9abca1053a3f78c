import { deepStrictEqual as same } from 'node:assert';
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { format1, loadTab, memoryStorage, visit } from '../support/saves.js';

const fixture = (format) => readFileSync(`tests/fixtures/save-format-${format}.json`, 'utf8');
const withoutRevisions = (text) => text.replace(/"revisions":\[[\d,]+\]/, '');
const release = { version: 3, migrate: () => assert.unreachable('It is up to date') };

test('a save of format 1 opens whole before the game starts, and again once rewritten', () => {
  const storage = memoryStorage({ game: fixture(1) });
  const defaults = () => ({ highScore: 0, bestTime: 0, options: { volume: 1 }, names: [] });
  const saved = {
    highScore: 120,
    bestTime: Infinity,
    options: { volume: 0.5 },
    names: ['Ada', '😀'],
  };
  const tab = loadTab(storage, defaults(), release);
  same(tab.shared, saved);
  tab.start().stop();
  assert.is(JSON.parse(storage.getItem('game')).scenelet, 2);
  same(visit(storage, defaults(), null, release), saved);
  same([storage.backups(), storage.errors], [{}, []]);
});

test('a save of format 1 keeps its values of any type, and its gaps are filled', () => {
  const storage = memoryStorage({ game: format1({ level: '8', hero: { shield: null } }) });
  const shared = visit(storage, { level: 1, hero: { shield: 'wood', gold: 0 }, lives: 3 });
  same(shared, { level: '8', hero: { shield: null, gold: 0 }, lives: 3 });
  same([storage.data(), storage.backups(), storage.errors], [shared, {}, []]);
});

test('a save of format 2 opens whole, and the same data is written the same way', () => {
  const defaults = () => ({
    highScore: 0,
    bestTime: 0,
    tilt: 1,
    hero: { shield: 'wood', gold: 0 },
    bag: { potion: 3 },
    stars: [],
    names: [],
  });
  const saved = {
    highScore: 120,
    bestTime: Infinity,
    tilt: -0,
    hero: { shield: null, gold: 10 },
    bag: {},
    stars: Object.assign(Array(3), { 1: 3 }),
    names: ['Ada', '😀'],
  };
  const storage = memoryStorage({ game: fixture(2) });
  same(visit(storage, defaults(), null, release), saved);
  same([storage.writes, storage.errors], [0, []]);

  const fresh = memoryStorage();
  visit(fresh, defaults(), (shared) => Object.assign(shared, saved), release);
  assert.is(withoutRevisions(fresh.getItem('game')), withoutRevisions(fixture(2)));
});

test("a save with all of 0.3.0's optional parts opens whole, also for a rollback, and is written the same way", () => {
  const game = fixture('2-reset');
  const hero = (pet) => ({ pet, gold: 0, bag: { potion: 3 } });
  const [older, newer] = [
    { stars: [], hero: hero('cat'), laps: [] },
    { stars: 0, hero: hero([]), laps: [] },
  ];
  const laps = Object.assign([], { 1: 31.5 });
  const storage = memoryStorage({ game });
  same(visit(storage, newer), { stars: 7, hero: { pet: ['owl'], gold: 40, bag: {} }, laps });
  same([storage.writes, storage.errors], [0, []]);

  for (const stars of [8, 7]) visit(storage, newer, (shared) => (shared.stars = stars));
  assert.is(withoutRevisions(storage.getItem('game')), withoutRevisions(game));

  same(visit(memoryStorage({ game }), older), {
    stars: Object.assign([], { 2: Infinity }),
    hero: { pet: 'dog', gold: 40, bag: {} },
    laps,
  });
});

test('a sparse length costs nothing, and one past the limit is damage', () => {
  const saveOf = (length) => {
    const keys = Array.from({ length: 200 }, (_, index) => `a${index}`);
    const data = Object.fromEntries(keys.map((key) => [key, { 5: 1, length }]));
    return JSON.stringify({ scenelet: 2, version: 1, sparse: keys.map((key) => [key]), data });
  };
  const storage = memoryStorage({ game: saveOf(1e7) });
  const before = process.memoryUsage().heapUsed;
  const { a0 } = visit(storage, { a0: [] }, (shared) => (shared.a0[6] = 2));
  assert.ok(process.memoryUsage().heapUsed - before < 30e6);
  same([a0.length, storage.data().a0, storage.errors], [1e7, { 5: 1, 6: 2, length: 1e7 }, []]);

  const damaged = memoryStorage({ game: saveOf(1e7 + 1) });
  visit(damaged, { a0: [] });
  same(damaged.codes, ['damaged']);
});

test('a stored __proto__ stays data', () => {
  const game = '{"scenelet":1,"version":1,"data":{"options":{"__proto__":{"admin":true}}}}';
  const { options } = visit(memoryStorage({ game }), { options: {} });
  same([options.admin, Object.keys(options)], [undefined, ['__proto__']]);
});

test.run();
