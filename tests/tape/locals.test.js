import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { load, machine, named, nest, phases, pressed, push, withHooks, wrap } from 'scenelet';
import { fakeContext, localsOf, replay, simulate } from 'scenelet/testing';
import { nextTask } from '../support/scenes.js';
import { startTaping } from '../support/taping.js';

const idle = () => {};
const showing = (locals) => () => named('level', idle, locals);

/** Records a scene with one `locals`, replays it with another, and returns what drifted. */
async function driftOf(recorded, replayed, options) {
  const { game, frames } = startTaping(showing(recorded), options);
  frames(25);
  assert.is(game.tape().end, 'open');
  return (await replay(game.tape(), showing(replayed))).drift?.field;
}

class Ship {
  constructor(x) {
    this.x = x;
    this.self = this;
  }
}

test('locals last through every wrapper, and only a test or a tool calls them', () => {
  let calls = 0;
  const state = { x: 1 };
  const inner = named('a', phases({ update: idle, draw: idle }), () => (calls++, state));
  const scenes = [
    wrap(inner, inner),
    withHooks(inner, {}),
    named('b', inner),
    machine({ c: () => inner }, 'c'),
  ];
  for (const scene of [...scenes, nest(inner)]) {
    calls = 0;
    const game = simulate(scene);
    game.wait(2);
    assert.is(calls, 0);
    assert.is(game.locals, state);
    game.stop();
  }
  for (const scene of [...scenes, push(inner)]) assert.is(localsOf(scene), state);
  assert.is(localsOf(idle), undefined);
  assert.throws(() => named('a', idle, state), /needs a function for locals/);
});

test("game.locals is the top scene's, as it is now", () => {
  let x = 0;
  const level = (_ctx, events) => (x++, pressed(events) && push(idle));
  const game = simulate(named('level', level, () => ({ x })));
  game.frame();
  assert.equal(game.locals, { x: 2 });
  game.press('Space');
  assert.is(game.locals, undefined);
});

test('a tape checks numbers, texts, instances, sets, maps, typed arrays and cycles', async () => {
  const kinds = [
    (n) => n,
    (n) => `${n}`,
    (n) => BigInt(n),
    (n) => new Ship(n),
    (n) => new Set([n]),
    (n) => new Map([['ship', new Ship(n)]]),
    (n) => new Uint8Array([0, n]),
    (n) => (n > 1 ? [{}] : []),
  ];
  for (const make of kinds) {
    const [one, two] = [1, 2].map((n) => () => ({ it: make(n) }));
    assert.equal([await driftOf(one, one), await driftOf(one, two)], [undefined, 'level.it']);
  }
  assert.is(await driftOf(...[1, 2].map((n) => () => new Ship(n))), 'level.x');
  assert.is(await driftOf(...[1, 2].map((n) => () => [n])), 'level');
});

test('a new key at the top, a function, a getter and a last digit are no drift. A nested key is', async () => {
  const recorded = () => ({ x: 0.1 + 0.2, gone: 1, ship: { y: 1 } });
  const ship = {
    y: 1,
    fly() {},
    get speed() {
      throw new Error('never run');
    },
  };
  assert.is(await driftOf(recorded, () => ({ added: 1, x: 0.3, ship })), undefined);
  assert.is(await driftOf(recorded, () => ({ ship: { y: 1, z: 0 } })), 'level.ship');
});

test("the browser's own objects and their fakes count as the same, at any depth", async () => {
  const ctx = fakeContext();
  const fakes = [ctx, ctx.canvas, ctx.createLinearGradient(0, 0, 1, 1), ctx.getTransform()];
  const own = { [Symbol.toStringTag]: 'HTMLImageElement', width: 7 };
  for (const fake of [...fakes, ctx.measureText('a'), ctx.createImageData(1, 1), null]) {
    const [browser, node] = [own, fake].map((image) => () => ({ hero: { x: 1, all: [image] } }));
    assert.is(await driftOf(browser, node), undefined);
  }
});

test("a load's result and its stand-in count as the same, and what is beside them is checked", async () => {
  const loading = (x) => () =>
    load({ sheet: async () => ({ image: { pixels: [1, 2] } }) }, ({ sheet }) =>
      named('level', idle, () => ({ sheet, hero: { x, image: sheet.image } })),
    );
  const { game, frames } = startTaping(loading(1));
  await nextTask();
  frames(45);
  const assets = { sheet: { image: { width: 9, height: 9 } } };
  const fields = [];
  for (const x of [1, 2])
    fields.push((await replay(game.tape(), loading(x), { assets })).drift?.field);
  assert.equal(fields, [undefined, 'level.hero']);
});

test('locals that throw, or are endless, stop neither the game nor the other checks', async () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  let deep = {};
  for (let i = 0; i < 100_000; i++) deep = { deep, i };
  let wide = [1];
  for (let i = 0; i < 60; i++) wide = [wide, wide];
  const huge = Object.assign([], { length: 2 ** 31 });
  const [one, two] = [1, 2].map((x) => () => ({ proxy, deep, wide, huge, x }));
  assert.equal([await driftOf(one, one), await driftOf(one, two)], [undefined, 'level.x']);
  const failing = () => JSON.parse('');
  assert.equal([await driftOf(failing, one), await driftOf(one, failing)], [undefined, undefined]);
});

test('an object with very many keys is listed once', async () => {
  let listings = 0;
  const keys = Object.fromEntries(Array.from({ length: 20_001 }, (_, i) => [`k${i}`, i]));
  const map = new Proxy(keys, { ownKeys: () => (listings++, Object.keys(keys)) });
  startTaping(showing(() => ({ map }))).frames(70);
  assert.is(listings, 1);
});

test('once the game knows an omitted secret, no checksum of a local is on the tape', async () => {
  const shared = { pin: 0 };
  const factory = showing(() => ({ typed: shared.pin }));
  const { game, frames } = startTaping(factory, { shared, omit: ['pin'] });
  frames(10);
  shared.pin = 1234;
  frames(50);
  assert.equal(game.tape().locals.slice(1), [[21, { 'level.typed': null }]]);
  assert.is((await replay(game.tape(), factory)).drift?.field, 'level.typed');
  shared.pin = 0;
  assert.is((await replay(game.tape(), factory)).drift, undefined);
});

test.run();
