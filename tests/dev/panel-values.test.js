import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { branchesOf, outlineOf } from '../../lib/tools/dev/panel/values.ts';

const outline = (shared) => outlineOf(branchesOf(shared));
const linesOf = (branches) => branches.map(({ label, text }) => `${label}: ${text}`);

test('each kind of value has a short text', () => {
  const shared = {
    text: 'a\n"b"',
    exact: 0.1 + 0.2,
    big: 5n,
    none: undefined,
    act() {},
    point: { x: 1 / 3, y: 123456.7, tags: [] },
    list: [1, 'two', {}, null, 5],
    map: new Map([['a', 1]]),
    set: new Set([7]),
    bytes: new Uint8Array(2),
    day: new Date(0),
    bare: Object.create(null),
    holes: Object.assign([], { 1: 1 }),
  };
  assert.equal(linesOf(branchesOf(shared)), [
    'text: "a\\n\\"b\\""',
    'exact: 0.30000000000000004',
    'big: 5n',
    'none: undefined',
    'act: (function)',
    'point: {x: 0.333, y: 123456.7, tags: […]}',
    'list: Array(5) [1, "two", {…}, null, …]',
    'map: Map(1) {"a": 1}',
    'set: Set(1) [7]',
    'bytes: Uint8Array(2) [0, 0]',
    'day: 1970-01-01T00:00:00.000Z',
    'bare: {}',
    'holes: Array(2) [(empty), 1]',
  ]);
});

test('a cycle ends, but an object that is only used twice opens twice', () => {
  const hero = { hp: 3 };
  const shared = { party: new Set([hero]), owners: new Map([[hero, 'Al']]) };
  hero.world = shared;
  assert.is(
    outline(shared),
    `party:
  0:
    hp: 3
    world: (cycle)
owners:
  0:
    key:
      hp: 3
      world: (cycle)
    value: "Al"`,
  );
});

test("none of the game's code runs", () => {
  const ran = [];
  const trap = (name) => ({ get: () => ran.push(name), enumerable: true });
  const traps = {
    field: trap('field'),
    size: trap('size'),
    constructor: trap('constructor'),
    toString: trap('toString'),
    [Symbol.toStringTag]: trap('tag'),
    [Symbol.iterator]: trap('iterator'),
  };
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const text = outline({
    values: [{}, new Map([[1, 2]]), new Set([1]), new Error('no'), new Date(0)].map((value) =>
      Object.defineProperties(value, traps),
    ),
    list: Object.defineProperty([], 0, trap('item')),
    heir: Object.create(Object.defineProperties({}, traps)),
    proxy,
  });
  assert.equal(ran, []);
  for (const line of ['field: (getter)', '0: (getter)', 'proxy: (unreadable)'])
    assert.match(text, line);
});

test('every item of a huge list, Map, Set or object is a few ranges away', () => {
  const numbers = Array.from({ length: 123_456 }, (_, index) => index);
  const pairs = numbers.map((number) => [number, number]);
  for (const huge of [numbers, new Map(pairs), new Set(numbers), Object.fromEntries(pairs)]) {
    const labels = [];
    let [branch] = branchesOf({ huge });
    while (branch.children) {
      const children = branch.children();
      assert.ok(children.length <= 100);
      labels.push((branch = children.at(-1)).label);
    }
    assert.equal(labels, ['[120000 … 123455]', '[123400 … 123455]', '123455']);
    assert.is(branch.text, '123455');
  }
});

test('the text of a huge, deep or tangled value is short, and has every top field', () => {
  let [chain, tangle] = [{}, {}];
  for (let count = 0; count < 100_000; count++) chain = { chain };
  for (let count = 0; count < 100; count++) tangle = { left: tangle, right: tangle };
  const lines = outline({ chain, tangle, long: 'x'.repeat(1e6), last: 1 }).split('\n');
  assert.ok(lines.length < 1200 && lines.every((line) => line.length < 2100));
  assert.is(lines.at(-1), 'last: 1');
});

test.run();
