import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { persist, task } from 'scenelet';
import { replay, simulate } from 'scenelet/testing';
import { nextTask, rejection } from '../support/scenes.js';
import { createStorage, startTaping } from '../support/taping.js';

const idle = () => () => {};
const sparse = (length, items) => Object.assign(Array(2 ** 31), { length }, items);
const stars = () => sparse(5, { 1: 3, 2: sparse(2, { 1: Infinity }) });

/** Tells a gap from `undefined`, and an array from an object. */
const shapeOf = (value) =>
  Array.isArray(value)
    ? [value.length, Object.entries(value).map(([key, item]) => [key, shapeOf(item)])]
    : value;

test('the first shared comes back with its gaps, also in place of an object that looks the same', async () => {
  const { frames, text } = startTaping(idle, { shared: { stars: stars(), one: sparse(1) } });
  frames(2);
  const { shared, drift } = await replay(text(), idle, { shared: { one: { length: 1 } } });
  assert.equal([shared.stars, shared.one].map(shapeOf), [stars(), sparse(1)].map(shapeOf));
  assert.is(drift, undefined);
});

test("a task's result and a custom event have their gaps, live and replayed", async () => {
  const seen = [];
  const factory = () => {
    let running;
    return (ctx, events) => {
      running ??= task(ctx, 'stars', async () => stars());
      if (events.length) seen.push(running.value, events[0].stars);
    };
  };
  const { frame, text } = startTaping(factory);
  frame();
  await nextTask();
  frame({ type: 'level', stars: stars() });
  await replay(text(), factory);
  assert.equal(seen.map(shapeOf), Array(4).fill(shapeOf(stars())));
});

test("another tab's value comes back with its gaps", async () => {
  const storage = createStorage();
  const merge = { stars: (_mine, theirs) => theirs };
  function options() {
    const { shared, saving } = persist('game', { stars: [] }, { storage, merge });
    return { shared, plugins: [saving] };
  }
  const { game, frames, text } = startTaping(idle, options());
  const other = simulate(idle(), options());
  other.shared.stars = stars();
  other.stop();
  frames(30);
  game.stop();
  const { shared, drift } = await replay(text(), idle);
  assert.equal([shapeOf(shared.stars), drift], [shapeOf(stars()), undefined]);
});

test('an item in another place is drift, however many gaps there are', async () => {
  for (const length of [5, 1e7]) {
    const placing = (index) => () => (_ctx, _events, _dt, shared) => void (shared.list[index] = 1);
    const { frames, text } = startTaping(placing(1), { shared: { list: sparse(length) } });
    frames(2);
    assert.is((await replay(text(), placing(1))).drift, undefined);
    assert.equal((await replay(text(), placing(2))).drift, { frame: 2, field: 'list' });
  }
});

test('a thousand arrays of ten million gaps replay, in shared and in edits', async () => {
  const lists = Array.from({ length: 1000 }, () => sparse(1e7, { 9: 1 }));
  const { game, frames } = startTaping(idle, { shared: { lists } });
  frames(2);
  const edits = lists.flatMap((_, index) => [
    { path: ['lists', index], value: { length: 1e7, 3: index } },
    { path: ['lists', index], detach: true },
  ]);
  const paths = lists.map((_, index) => [index * 2, 'value']);
  const tape = { ...game.tape(), edits: [[1, JSON.stringify([edits, paths])]] };
  const { shared } = await replay(tape, idle);
  assert.equal(shapeOf(shared.lists[999]), [1e7, [['3', 999]]]);
});

test('damaged gaps are refused before the game starts', async () => {
  const { game, frames } = startTaping(idle);
  frames(2);
  for (const [length, paths] of [
    [1e7 + 1, '[["list"]]'],
    [-1, '[["list"]]'],
    [1, '[["list"],["list"]]'],
    [1, '[["other"]]'],
    [1, '[["__proto__"]]'],
    [1, '["list"]'],
    [1, '{}'],
  ]) {
    const json = `{"type":"a","list":{"length":${length}}}`;
    for (const [part, damage] of Object.entries({
      shared: { shared: json, sparse: paths },
      tasks: { tasks: [{ name: 'a', value: json, sparse: paths }] },
      inputs: { inputs: `1,[[${json},${paths}]]\n` },
    })) {
      const error = await rejection(replay({ ...game.tape(), ...damage }, assert.unreachable));
      assert.match(error.message, `damaged, at "${part}`);
    }
  }
});

test("a tape of 0.2.0 with each kind of another tab's edit, and checksums of gaps, replays whole", async () => {
  const read = (name) => readFileSync(`tests/fixtures/tape-format-2-edits${name}.json`, 'utf8');
  const factory = (slot) => () => {
    let best;
    return (_ctx, _events, _dt, shared) => {
      // One row in two places, which only a `detach` keeps from changing in both.
      if (!best) shared.grid[1] = shared.grid[0];
      best ??= shared.scores[0];
      shared.slots[slot] = 1;
      shared.far[500_000] = 1;
      const now = JSON.stringify([shared.scores.indexOf(best), shared.grid, shared.options]);
      if (shared.seen.at(-1) !== now) shared.seen.push(now);
    };
  };
  for (const kind of ['value', 'detach', 'order']) assert.match(read(''), `\\"${kind}\\":`);
  const { shared, drift } = await replay(read(''), factory(5000));
  const { scores, grid, options, seen } = shared;
  assert.equal([{ scores, grid, options, seen }, drift], [JSON.parse(read('.end')), undefined]);
  assert.is((await replay(read(''), factory(5001))).drift.field, 'slots');
});

test.run();
