// builds: default production
import { deepStrictEqual as same } from 'node:assert';
import { setImmediate as later } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { persist, suspend, withHooks } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { loadTab, memoryStorage, openTab, visit } from '../support/saves.js';
import { thrower } from '../support/scenes.js';

test('every key is written at the start, a change within a second, and nothing else', () => {
  const storage = memoryStorage();
  const game = openTab(storage, { seed: 7, dug: [] });
  same(storage.data(), { seed: 7, dug: [] });
  game.shared.unlisted = 1;
  game.wait(3);
  assert.is(storage.writes, 1);
  game.shared.dug.push(1);
  game.wait(1);
  same(storage.data(), { seed: 7, dug: [1] });
});

test('an array with gaps saves, with all around it', () => {
  const storage = memoryStorage();
  const defaults = () => ({ progress: { coins: 0, stars: [] } });
  visit(storage, defaults(), ({ progress }) => ([progress.coins, progress.stars[1]] = [500, 3]));
  same(visit(storage, defaults()).progress, { coins: 500, stars: Object.assign([], { 1: 3 }) });
  same(storage.errors, []);
});

test('an object from another realm, as from a frame, is data like any other', () => {
  const storage = memoryStorage();
  visit(storage, { hero: null }, (shared) => (shared.hero = runInNewContext('({ bag: [{}] })')));
  same([storage.data(), storage.errors], [{ hero: { bag: [{}] } }, []]);
});

test('after a throw the last save stays, whatever the exit hooks do', () => {
  const storage = memoryStorage();
  const buy = (_ctx, events, _dt, shared) => {
    if (!events.length) return;
    shared.gold -= 100;
    throw new Error('no sword');
  };
  const { shared, saving } = persist('game', { gold: 100 }, { storage });
  const scene = withHooks(buy, { exit: () => void shared.gold-- });
  const game = simulate(scene, { shared, plugins: [saving] });
  assert.throws(() => game.press('Space'), /no sword/);
  game.stop();
  same(storage.data(), { gold: 100 });
});

test('with full storage the old save stays, and the new one is tried again', () => {
  const storage = memoryStorage();
  const game = openTab(storage, { score: 1 });
  game.shared.score = 2;
  storage.full = true;
  game.wait(2);
  same([storage.data(), storage.errors.length], [{ score: 1 }, 1]);
  storage.full = false;
  game.sync();
  same(storage.data(), { score: 2 });
  game.shared.score = 3;
  storage.full = true;
  game.sync();
  same(storage.codes, ['storage', 'storage']);

  const { writes } = storage;
  [game.shared.score, storage.full] = [2, false];
  game.wait(2);
  assert.is(storage.writes, writes + 1);
});

test('a setItem that rejects is reported and tried again, whether or not getItem has its text', async () => {
  for (const keepsText of [true, false]) {
    const storage = memoryStorage();
    const setItem = storage.setItem.bind(storage);
    let [isDown, sent] = [false, undefined];
    storage.setItem = async (key, text) => {
      if (keepsText || !isDown) setItem(key, text);
      if (isDown) throw new Error('offline');
      sent = JSON.parse(text).data;
    };
    const game = openTab(storage, { score: 1 });
    await later();
    [isDown, game.shared.score] = [true, 2];
    for (let i = 0; i < 3; i++) await later(game.wait(1));
    same([sent, storage.codes], [{ score: 1 }, ['storage']]);
    isDown = false;
    game.sync();
    same([sent, game.notices], [{ score: 2 }, []]);
  }
});

test('a suspension saves its frame once that is done, and not if it throws', () => {
  for (const throws of [false, true]) {
    const storage = memoryStorage();
    const buy = (ctx, _events, _dt, shared) => {
      shared.gold -= 100;
      suspend(ctx);
      if (throws) throw new Error('no sword');
      shared.swords++;
    };
    const start = () => loadTab(storage, { gold: 100, swords: 0 }).start(buy);
    if (throws) assert.throws(start, /no sword/);
    else start();
    same(storage.data(), throws ? { gold: 100, swords: 0 } : { gold: 0, swords: 1 });
  }
});

test('a save that could not be read is not written over, and is offered once it can be', async () => {
  const storage = memoryStorage();
  visit(storage, { coins: 0, turns: 0 }, (shared) => (shared.coins = 9));
  const { getItem, writes } = storage;
  storage.getItem = thrower(new Error('SecurityError'));
  const game = openTab(storage, { coins: 0, turns: 0 });
  await game.answer();
  game.shared.turns++;
  game.wait(2);
  same([storage.writes, storage.errors.length], [writes, 1]);
  storage.getItem = getItem;
  game.sync();
  same([storage.data(), game.notices], [{ coins: 9, turns: 0 }, ['storage', 'elsewhere']]);
});

test('a promise from getItem is an error, and nothing is written', () => {
  const storage = Object.assign(memoryStorage(), { getItem: async () => null });
  assert.throws(() => openTab(storage, { score: 0 }), /getItem.*promise/);
  assert.is(storage.writes, 0);
});

test('a save that is removed during play stays away until there is a change', () => {
  const storage = memoryStorage();
  const game = openTab(storage, { a: 1, b: 1 });
  storage.items.clear();
  game.wait(2);
  assert.is(storage.items.size, 0);
  game.shared.a++;
  game.sync();
  same(storage.data(), { a: 2, b: 1 });
});

test("saving takes none of the game's random numbers, which a tape must repeat", () => {
  const { random } = Math;
  let calls = 0;
  Math.random = () => (calls++, random());
  visit(memoryStorage(), { score: 0 }, (shared) => shared.score++);
  Math.random = random;
  assert.is(calls, 0);
});

test.run();
