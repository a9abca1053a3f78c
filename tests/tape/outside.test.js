import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { field, load, persist, pressed, quit, sizeOf, tapped, task, withHooks } from 'scenelet';
import { keyDown, pointerDown, pointerUp, replay, simulate } from 'scenelet/testing';
import { desk, NAME } from '../support/outside-game.js';
import { nextTask, rejection, spy } from '../support/scenes.js';
import { createStorage, startTaping, warningsOf } from '../support/taping.js';

const idle = () => () => {};

test('a tape of format 2 from a browser opens whole', async () => {
  const read = (name) => readFileSync(`tests/fixtures/tape-format-2${name}.json`);
  const game = await replay(read(''), () => desk(assert.unreachable));
  assert.equal([game.shared, game.drift], [JSON.parse(read('.end')), undefined]);
  assert.equal(sizeOf(game.ctx), { width: 693, height: 320 });
});

test('custom events come back untouched, whatever the game does to them', async () => {
  const events = () => [
    { type: 'pointerlock', on: true },
    { type: 'wheel2', dx: 0.123456, far: Infinity },
    { type: 'constructor', x: 1.5, list: [{ deep: -0 }] },
  ];
  const seen = [];
  const factory = () => (_ctx, got) => {
    seen.push(structuredClone(got));
    got[2].list.pop();
    got[0].on = false;
  };
  const { frame, text } = startTaping(factory);
  for (let count = 0; count < 2; count++) frame(...events());
  await replay(text(), factory);
  assert.equal(seen, [events(), events(), events(), events()]);
});

test('a hundred thousand distinct events fit on a tape', async () => {
  const factory = () => (_ctx, events, _dt, shared) => {
    for (const { id } of events) shared.sum += id;
  };
  const { game, frame, text } = startTaping(factory, { shared: { sum: 0 } });
  for (let at = 0; at < 100_000; at += 1000)
    frame(...Array.from({ length: 1000 }, (_, id) => ({ type: 'chat', id: at + id })));
  assert.is(game.tape().end, 'open');
  assert.is((await replay(text(), factory)).shared.sum, 4_999_950_000);
});

test('an event that is no JSON reaches the game, and ends the tape with a warning', async () => {
  const { scene, frames: seen } = spy();
  const { game, frame, text } = startTaping(() => scene);
  const bytes = new Uint8Array(2);
  const warnings = warningsOf(() => [frame(), frame({ type: 'packet', bytes }), frame()]);
  assert.is(seen[1].events[0].bytes, bytes);
  assert.equal(warnings, ['record(): the tape ends here, as a "packet" event was no JSON']);
  assert.equal([game.tape().end, game.tape().length], ['full', 1]);
  await replay(text(), idle);
});

test('a tap that starts just inside or outside an area is judged as without a tape', async () => {
  const area = { x: 10, y: 10, width: 10, height: 10 };
  const factory = () => (_ctx, events, _dt, shared) => {
    if (events.some(({ type }) => type === 'pointerup')) shared.taps.push(!!tapped(events, area));
  };
  const { game, frame, text } = startTaping(factory, { shared: { taps: [] } });
  for (const [down, up] of [
    [10.1, 12.05],
    [9.9, 12.1],
    [19.9, 12.95],
    [20.1, 12.05],
  ]) {
    frame(pointerDown(down, 15));
    frame(pointerUp(up, 15));
  }
  const expected = [true, false, true, false];
  assert.equal(
    [game.shared.taps, (await replay(text(), factory)).shared.taps],
    [expected, expected],
  );
});

const asking = (work) => () => {
  let running;
  return (ctx, _events, _dt, shared) => {
    running ??= task(ctx, 'ask', work);
    shared.running = () => running;
  };
};

test('a task that was unfinished fails as interrupted, and one that is new is never run', async () => {
  const unfinished = startTaping(asking(() => new Promise(() => {})));
  unfinished.frames(2);
  const without = startTaping(idle);
  without.frames(2);
  const errorOf = async ({ text }) =>
    (await replay(text(), asking(assert.unreachable))).shared.running().error.message;
  assert.is(await errorOf(unfinished), 'The task "ask" was interrupted');
  assert.match(await errorOf(without), 'The task "ask" is not on the tape');
});

test('a failure is the same live and replayed, and has no query', async () => {
  const thrown = Object.assign(new RangeError('/top?name=Jo Li&key=secret gave no JSON'), {
    status: 503,
    url: '/top?key=secret',
  });
  const factory = asking(() => Promise.reject(thrown));
  const { game, frame, text } = startTaping(factory);
  frame();
  await nextTask();
  frame();
  for (const { shared } of [game, await replay(text(), factory)]) {
    const { error } = shared.running();
    assert.instance(error, RangeError);
    assert.equal([error.message, error.status], ['/top gave no JSON', 503]);
  }
  const loading = startTaping(() => load({ top: () => Promise.reject(thrown) }, () => quit()));
  await nextTask();
  assert.match(loading.text(), '/top gave no JSON');
  assert.not.match(text() + loading.text(), 'secret');
});

test('tapes that differ only in what they omit are the same, and they replay', async () => {
  const factory = (secret) => () => {
    let login;
    return (ctx, events, _dt, shared) => {
      shared.typed = field(ctx, events, 'Password', shared.typed, NAME);
      if (pressed(events)) login = task(ctx, 'login', async () => secret);
      shared.session = login?.value;
    };
  };
  async function tapeWith(secret) {
    const storage = createStorage();
    const merge = { token: (_mine, theirs) => theirs };
    function options(token, into) {
      const { shared, saving } = persist('game', { token }, { storage, merge, into });
      return { shared, plugins: [saving] };
    }
    const { game, frame, frames } = startTaping(factory(secret), {
      ...options(secret, { typed: '' }),
      omit: ['token', 'login', 'Password'],
    });
    const other = simulate(idle(), options(''));
    other.shared.token = `${secret}!`;
    other.stop();
    frames(30);
    frame({ type: 'text', label: 'Password', value: secret }, keyDown('Enter'));
    await nextTask();
    frames(30);
    assert.equal(game.shared, { token: `${secret}!`, typed: secret, session: secret });
    const tape = { ...game.tape(), seed: 1 };
    game.stop();
    return tape;
  }
  const tape = await tapeWith('swordfish');
  assert.equal(tape, await tapeWith('a longer secret'));
  const game = await replay(tape, factory(), { shared: { token: 'x' }, assets: { login: 'y' } });
  assert.equal(
    [game.shared, game.drift],
    [{ token: 'x', typed: '(omitted)', session: 'y' }, undefined],
  );
});

const scoring =
  (speed, from = 0) =>
  () => {
    let frame = 0;
    return (_ctx, _events, _dt, shared) => void (shared.score += ++frame > from ? speed : 1);
  };

test('drift names the first field that differed, within a second', async () => {
  const { frames, text } = startTaping(scoring(1), { shared: { score: 0, sound: new Set() } });
  frames(110);
  const driftOf = async (factory, shared) => (await replay(text(), factory, { shared })).drift;
  assert.is(await driftOf(scoring(1), { sound: {}, added: 1 }), undefined);
  assert.equal(await driftOf(scoring(2, 50)), { frame: 61, field: 'score' });
  assert.equal(await driftOf(scoring(2, 109)), { frame: 110, field: 'score' });
});

test('what exit hooks do after stop() is no drift, and a change just before it is', async () => {
  const factory = (speed) => () =>
    withHooks(scoring(speed)(), { exit: (shared) => (shared.score = -1) });
  const { game, frames, text } = startTaping(factory(1), { shared: { score: 0 } });
  frames(5);
  game.stop();
  assert.is((await replay(text(), factory(1))).drift, undefined);
  assert.equal((await replay(text(), factory(2))).drift, { frame: 5, field: 'score' });
});

test('a large field is looked at seldom, and a change in it is still found', async () => {
  let looks = 0;
  const map = {
    tiles: Array(1e6).fill(1),
    get looked() {
      return (looks++, 0);
    },
  };
  const digging = (depth) => () => (_ctx, _events, _dt, shared) =>
    void (shared.map.tiles[7] = depth);
  const { frames, text } = startTaping(digging(2), { shared: { map } });
  looks = 0;
  frames(60 * 20);
  assert.ok(looks <= 4, `${looks} looks`);
  assert.is((await replay(text(), digging(3))).drift.field, 'map');
});

test('an edit with a damaged path is refused, and one with no place is drift', async () => {
  const { game, frames } = startTaping(idle, { shared: { list: [] } });
  frames(2);
  const edited = (path) => ({
    ...game.tape(),
    edits: [[1, JSON.stringify([[{ path, value: 1 }], []])]],
  });
  for (const path of [[], 'list', ['__proto__'], ['__proto__', 'x'], [{}], ['list', -1]])
    assert.match((await rejection(replay(edited(path), idle))).message, 'damaged, at "edits"');
  for (const path of [
    ['constructor', 'prototype', 'x'],
    ['list', 'length'],
    ['list', 1e9],
  ])
    assert.equal((await replay(edited(path), idle)).drift, { frame: 1, field: path[0] });
  assert.is({}.x, undefined);
});

test.run();
