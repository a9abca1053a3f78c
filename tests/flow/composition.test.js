// Plain functions that call scenes.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  fade,
  load,
  machine,
  menu,
  named,
  nest,
  phases,
  pop,
  pressed,
  push,
  quit,
  reset,
  script,
  wait,
  withHooks,
  wrap,
} from 'scenelet';
import { simulate } from 'scenelet/testing';
import { nextTask, stage } from '../support/scenes.js';

const plain =
  (inner) =>
  (...frame) =>
    inner(...frame);
const idle = () => {};

/** A scene that returns whatever `orders` holds, after it has called `inner`. */
const caller =
  (inner, orders) =>
  (...frame) => (inner(...frame), orders.shift());

const KINDS = {
  withHooks: (hooks) => withHooks(idle, hooks),
  phases: (hooks) => phases({ update: idle, draw: idle, ...hooks }),
  nest: (hooks) => nest(withHooks(idle, hooks)),
  'nest of a plain wrapper': (hooks) => nest(plain(withHooks(idle, hooks))),
  machine: (hooks) => machine({ a: () => withHooks(idle, hooks) }, 'a'),
  menu: (hooks) => withHooks(menu({ items: [{ label: 'Go', action: idle }] }), hooks),
  wrap: (hooks) => ((inner) => wrap(inner, plain(inner)))(withHooks(idle, hooks)),
  'plain wrappers': (hooks) => plain(plain(withHooks(idle, hooks))),
};
const PLACES = {
  first: (scene) => scene,
  later: (scene) => () => scene,
  pushed: (scene) => () => push(scene),
  'in a nest': (scene) => nest(scene),
};

for (const [kind, make] of Object.entries(KINDS)) {
  test(`${kind}, called by a scene, enters, pauses, resumes and exits with it`, () => {
    for (const [place, put] of Object.entries(PLACES)) {
      const { log, hooksFor } = stage();
      const orders = [undefined, push(() => pop()), undefined, () => {}];
      const game = simulate(put(caller(make(hooksFor('x')), orders)));
      game.wait(0.2);
      assert.equal(log, ['x enter', 'x pause', 'x resume', 'x exit'], place);
      game.stop();
      assert.is(log.length, 4);
    }
  });
}

test('it enters just before its first call, and skipping it changes nothing', () => {
  const { log, actor } = stage();
  const inner = actor('x', () => log.push('frame'));
  const game = simulate((ctx, events, ...rest) => pressed(events) && inner(ctx, events, ...rest));
  game.wait(0.1);
  assert.equal(log, []);
  game.press('Space');
  game.wait(1);
  game.press('Space');
  game.stop();
  assert.equal(log, ['x enter', 'frame', 'frame', 'x exit']);
});

test('it exits when it returns a scene to replace it, even if its caller stays', () => {
  for (const how of [(next) => next, fade]) {
    const { actor, play } = stage();
    const game = simulate(caller(actor('x'), []));
    assert.equal(play(game, how(idle)), ['x exit']);
    assert.equal(play(game), ['x enter']);
  }
});

test('its moves act on its caller', () => {
  const { actor, play } = stage();
  const game = simulate(named('outer', plain(actor('x'))));
  assert.equal(play(game, push(actor('b'))), ['x pause', 'b enter']);
  assert.equal(game.stack, ['outer', 'b']);
  assert.equal(play(game, pop()), ['b exit', 'x resume']);
  assert.equal(play(game, reset(actor('c'))), ['x exit', 'c enter']);
});

test('it exits before it goes on a stack, and from then on a call does not enter it', () => {
  const { actor, play } = stage();
  const [inner, orders] = [actor('x'), []];
  const game = simulate(caller(inner, orders));
  orders.push(push(inner));
  assert.equal(play(game), ['x pause', 'x exit', 'x enter']);
  assert.equal(play(game, pop()), ['x exit']);
  assert.equal(play(game), []);
});

test('a nest that has been on a stack still runs when it is called', () => {
  const { actor, play, log } = stage();
  const inner = nest(actor('x', () => log.push('frame')));
  const game = simulate(inner);
  play(game, quit(plain(inner)));
  assert.ok(play(game).includes('frame'));
  assert.not(game.ended);
});

test('a scene with two callers enters once, and runs for whichever is on top', () => {
  const { log, actor } = stage();
  const backdrop = actor('x');
  const above = caller(backdrop, [undefined, pop()]);
  const game = simulate(caller(backdrop, [push(above)]));
  game.wait(0.2);
  game.stop();
  assert.equal(log, ['x enter', 'x pause', 'x resume', 'x pause', 'x resume', 'x exit']);
});

test("a wrapped script's finally runs, and its end is its wrapper's", () => {
  const log = [];
  const timed = () =>
    script(function* () {
      try {
        yield* wait(1);
      } finally {
        log.push('finally');
      }
    });
  simulate(plain(timed())).stop();
  assert.equal(log, ['finally']);
  const game = simulate(plain(timed()));
  game.wait(1.1);
  assert.equal([log.length, game.ended], [2, true]);
});

test('a wrapped load loads once, and aborts when its wrapper leaves', async () => {
  const signals = [];
  const loading = () =>
    load({ a: async (signal) => signals.push(signal) }, () => named('play', idle));
  const game = simulate(plain(loading()));
  await game.settle();
  assert.equal(game.stack, ['play']);
  simulate(caller(loading(), [idle]));
  assert.equal(
    signals.map(({ aborted }) => aborted),
    [true, true],
  );
});

test('a script is a timer beside its caller: it waits under a pause, and fires once', () => {
  let fired = 0;
  const timer = script(function* () {
    yield* wait(1);
    fired++;
  });
  const pause = script(() => wait(5));
  const game = simulate(caller(timer, [push(pause)]));
  game.wait(5.5);
  assert.is(fired, 0);
  game.wait(5);
  assert.equal([fired, game.ended], [1, false]);
});

test('timers that have finished do not pile up, however they end', async () => {
  for (const result of [undefined, idle, pop()]) {
    const references = [];
    const game = simulate((...frame) => {
      const timer = script(function* () {
        yield;
        return result;
      });
      references.push(new WeakRef(timer));
      timer(...frame);
    });
    game.wait(2);
    await nextTask();
    gc();
    const alive = references.filter((reference) => reference.deref()).length;
    assert.ok(alive < 30, `${alive} of ${references.length} are alive`);
    game.stop();
  }
});

test('menus that a scene has called and dropped do not pile up', async () => {
  const references = [];
  const game = simulate((...frame) => {
    const options = { items: [{ label: 'Buy' }] };
    references.push(new WeakRef(options));
    menu(options)(...frame);
  });
  game.wait(2);
  await nextTask();
  gc();
  const alive = references.filter((reference) => reference.deref()).length;
  assert.ok(alive < 30, `${alive} of ${references.length} are alive`);
  game.stop();
});

test('two wrappers of one scene are two scenes, and the inner one means the upper', () => {
  const { actor, play } = stage();
  const backdrop = actor('x');
  const over = (name) => named(name, wrap(backdrop, plain(backdrop)));
  const game = simulate(over('title'));
  assert.equal(play(game, over('play')), ['x exit', 'x enter']);
  assert.equal(game.stack, ['play']);
  assert.equal(play(game, push(over('pause'))), ['x pause', 'x resume']);
  assert.equal(play(game, backdrop), []);
  assert.equal(game.stack, ['play', 'pause']);
  assert.equal(play(game, pop()), ['x pause', 'x resume']);
  assert.equal(play(game, quit()), ['x exit']);
});

test('a scene beneath a nest is gone back to, and never entered twice', () => {
  for (const how of [(next) => next, reset, (next) => fade(reset(next)), quit]) {
    const { actor, play, log } = stage();
    const title = actor('title');
    const game = simulate(title);
    play(game, push(nest(nest(actor('level')))));
    play(game, how(title));
    game.wait(1);
    assert.equal([game.stack, log], [['title'], ['level exit', 'title resume']]);
  }
});

test('a scene in a nest, returned from above the nest, is gone back to', () => {
  const { actor, play } = stage();
  const [level, orders] = [actor('level'), []];
  const game = simulate(caller(nest(level), orders));
  play(game, push(actor('map')));
  orders.push(push(actor('pause')));
  play(game);
  assert.equal(play(game, level), ['pause exit', 'map resume', 'map exit', 'level resume']);
});

const WRAPPERS = {
  bare: (scene) => scene,
  wrap: (scene) => wrap(scene, plain(scene)),
  withHooks: (scene) => withHooks(scene, {}),
};
for (const [name, around] of Object.entries({ ...WRAPPERS, plain })) {
  test(`a machine's nest starts afresh, by way of another state or from inside: ${name}`, () => {
    for (const inside of Object.values(WRAPPERS)) {
      for (const leave of [
        (go) => quit(go('over')),
        (go) => quit(go('play')),
        (go) => go('play'),
        (go) => quit(fade(go('play'))),
      ]) {
        const seen = [];
        const level = (go) => {
          let lives = 1;
          return (_ctx, events) => pressed(events) && (seen.push(lives--), leave(go));
        };
        const states = { play: (go) => inside(nest(level(go))), over: (go) => () => go('play') };
        const game = simulate(around(machine(states, 'play')));
        for (let i = 0; i < 3; i++) {
          game.press('Space');
          game.wait(1);
        }
        assert.equal(seen, [1, 1, 1], String(leave));
      }
    }
  });
}

test.run();
