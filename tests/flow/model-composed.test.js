// Random play among a few scenes that are used again and again, in nests, machines and wrappers.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fade, machine, named, nest, pop, push, quit, reset, withHooks, wrap } from 'scenelet';
import { keyDown, keyUp, simulate } from 'scenelet/testing';

const plain =
  (inner) =>
  (...frame) =>
    inner(...frame);

const wrapped = (scene) => wrap(scene, plain(scene));
const wrappedNest = (scene) => wrapped(nest(scene));
const SHAPES = {
  bare: (scene) => scene,
  plain,
  wrap: wrapped,
  nest: wrappedNest,
  'nest in a wrapper': (scene) => plain(wrappedNest(scene)),
  state: (scene, name) => machine({ [name]: () => scene }, name),
  'nest as a state': (scene, name) =>
    machine({ [`${name} nest`]: () => wrappedNest(scene) }, `${name} nest`),
};
const MOVES = {
  stay() {},
  replace: (scene) => scene,
  push,
  pop: () => pop(),
  popThen: pop,
  reset,
  quitTo: quit,
};

const shapes = fc.array(fc.constantFrom(...Object.keys(SHAPES)), { minLength: 2, maxLength: 5 });
const steps = fc.array(
  fc.record({
    move: fc.constantFrom(...Object.keys(MOVES), 'push', 'stay'),
    pick: fc.nat(20),
    faded: fc.boolean(),
    key: fc.constantFrom('KeyA', 'KeyB'),
  }),
  { maxLength: 30, size: 'max' },
);

function check(cast, plan) {
  const states = new Map();
  const down = new Set();
  let order;

  function make(name) {
    const held = new Set();
    const hook = (from, to) => () => {
      assert.ok(from.includes(states.get(name) ?? 'gone'), `${name}: ${states.get(name)} to ${to}`);
      states.set(name, to);
    };
    const frame = (_ctx, events) => {
      assert.is(states.get(name), 'on top');
      checkReleases(events);
      return [order, (order = undefined)][0];
    };
    const checkReleases = (events) => {
      for (const { type, code } of events) {
        if (type === 'keydown') assert.not(held.has(code), `${name} missed a release`);
        if (type === 'keydown') held.add(code);
        if (type === 'keyup') assert.ok(held.delete(code), `${name} got a release too many`);
      }
      assert.ok(
        [...held].every((code) => down.has(code)),
        `${name} missed a release`,
      );
    };
    return named(
      name,
      withHooks(frame, {
        enter: hook(['gone'], 'on top'),
        pause: hook(['on top'], 'covered'),
        resume: hook(['covered'], 'on top'),
        exit: hook(['on top', 'covered'], 'gone'),
      }),
    );
  }

  const scenes = cast.map((shape, i) => SHAPES[shape](make(`scene ${i}`), `scene ${i}`));
  const game = simulate(scenes[0], { fps: 4 });
  for (const { move, pick, faded, key } of plan) {
    order = MOVES[move](scenes[pick % scenes.length]);
    if (order && faded) order = fade(order);
    try {
      game.frame(down.delete(key) ? keyUp(key) : (down.add(key), keyDown(key)));
      if (!game.ended) game.wait(2);
    } catch (error) {
      // The default build refuses to push a scene that is on the stack.
      if (!/not on the stack/.test(error.message)) throw error;
    }
    const names = game.stack.filter((name) => name.startsWith('scene'));
    assert.equal(names, [...new Set(names)]);
    if (game.ended) break;
    assert.is([...states.values()].filter((state) => state === 'on top').length, 1);
  }
  game.stop();
  assert.equal(new Set(states.values()), new Set(['gone']));
}

test('no scene is on the stack twice, hooks stay paired, and each press gets one release', () => {
  fc.assert(fc.property(shapes, steps, check), {
    seed: 42,
    numRuns: 600,
    includeErrorInReport: true,
  });
});

test.run();
