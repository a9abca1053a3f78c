// builds: default production
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { button, fade, machine, named, nest, paragraph, phases, push } from 'scenelet';
import { replay, simulate } from 'scenelet/testing';
import { highScoreGame, measure } from '../scripts/size/measure.js';
import { PRODUCTION } from './support/build.js';
import { rejection } from './support/scenes.js';

const ENTRY_POINTS = ['scenelet', 'scenelet/testing', 'scenelet/dev'];
const everything = ENTRY_POINTS.map((name) => `export * from '${name}';`).join('');
const idle = () => {};

test('the tests run on the build that they are told they run on', () => {
  for (const name of ENTRY_POINTS)
    assert.is(import.meta.resolve(name).includes('/dist/production/'), PRODUCTION, name);
  (PRODUCTION ? assert.not.throws : assert.throws)(() => fade(idle, { seconds: -1 }));
});

test("production leaves out the messages for programmers' mistakes", () => {
  const shipped = `export * from 'scenelet'; export * from 'scenelet/dev';`;
  const [before, after] = ['default', 'production'].map((build) => measure(shipped, build).code);
  for (const message of [
    'needs a scene',
    'needs a finite',
    'A scene cannot be async',
    'is a move',
    'needs a direction',
    'needs items: an array',
    'needs a canvas',
    'has no state',
  ]) {
    assert.match(before, message);
    assert.not.match(after, message);
  }
});

test("what the library puts on a game's scenes, events and context starts with an underscore", () => {
  const area = { x: 0, y: 0, width: 800, height: 600 };
  const added = new Set();
  const note = (now, before = []) =>
    now.forEach((name) => before.includes(name) || added.add(name));
  const level = (ctx, events) => {
    paragraph(ctx, 'Hello', area);
    button(ctx, events, 'Go', area);
    note(Object.keys(ctx), ['save', 'restore', 'reset', 'rect', 'roundRect', 'beginPath', 'clip']);
    for (const event of events) note(Object.getOwnPropertyNames(event), Object.keys(event));
  };
  const first = machine({ level: () => nest(level) }, 'level');
  simulate(first).click(10, 10);
  for (const scene of [first, fade(push(idle)), named('a', phases({ update: idle, draw: idle }))])
    note(Object.keys(scene));
  assert.ok(added.size >= 15, [...added].join());
  assert.equal(
    [...added].filter((name) => !name.startsWith('_')),
    [],
  );
});

test('a game carries the elements of only those controls that it imports', () => {
  const marksWith = (...names) =>
    ['all:unset', 'aria-activedescendant', 'compositionend'].filter((mark) =>
      measure(highScoreGame(...names)).code.includes(mark),
    );
  assert.equal(marksWith(), []);
  assert.equal(marksWith('button', 'load'), ['all:unset']);
  assert.equal(marksWith('menu'), ['all:unset', 'aria-activedescendant']);
  assert.equal(marksWith('field'), ['all:unset', 'compositionend']);
});

test("the limit on the stack's depth holds", () => {
  const deeper = () => () => push(deeper());
  assert.throws(() => simulate(deeper()).wait(60), /The stack is over \d+ deep/);
});

test('a tape from a later version is refused', async () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-1.json', 'utf8'));
  const error = await rejection(replay({ ...tape, format: 99 }, () => idle));
  assert.match(error.message, '99');
});

test('production keeps the errors about saves, tapes and loads', () => {
  const { code } = measure(everything);
  for (const message of [
    'it is no save',
    'This is no tape',
    'This tape is damaged',
    'This tape is too large',
    'no answer yet',
  ])
    assert.match(code, message);
});

test.run();
