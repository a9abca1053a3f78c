import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fit, persist, run } from 'scenelet';
import { record } from 'scenelet/dev';
import { keyDown, keyUp, pointerDown, pointerUp, replay, simulate } from 'scenelet/testing';
import { createShared, desk } from '../support/outside-game.js';
import { nextTask } from '../support/scenes.js';
import { createStorage, startTaping } from '../support/taping.js';

const place = fc.integer({ min: 0, max: 199 });
const side = fc.integer({ min: 200, max: 900 });
const key = fc.constantFrom('Enter', 'Enter', 'Escape', 'KeyA');
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const events = fc.oneof(
  key.map((code) => [keyDown(code), keyUp(code)]),
  key.map((code) => [keyDown(code)]),
  key.map((code) => [keyUp(code)]),
  fc.tuple(place, place).map((at) => [pointerDown(...at)]),
  fc.tuple(place, place).map((at) => [pointerUp(...at)]),
  fc.string({ unit: 'grapheme' }).map((value) => [{ type: 'text', label: 'Name', value }]),
  fc
    .tuple(
      fc.constantFrom('chat', 'pickup', 'pointerlock', 'wheel2'),
      fc.oneof(json, fc.constant(Infinity)),
    )
    .map(([type, x]) => [{ type, x }]),
);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ events }) },
  fc.record({ size: fc.tuple(side, side) }),
  {
    weight: 2,
    arbitrary: fc.record({ answer: json, as: fc.constantFrom('value', 'error', 'no JSON') }),
  },
  fc.record({ score: json, front: fc.boolean() }),
  fc.record({ wait: fc.integer({ min: 1, max: 25 }) }),
);

async function play(steps, start) {
  const storage = createStorage();
  const merge = { scores: (_mine, theirs) => theirs };
  const open = (into) => persist('game', { scores: [] }, { storage, merge, into });
  const waiting = [];
  const work = () => new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  let setSize;
  // The page has no layout, so this plugin gives the canvas a box, and says when that changes.
  const box = ({ ctx: { canvas } }) => {
    Object.defineProperty(canvas, 'clientWidth', { value: 1 });
    let onResize;
    globalThis.devicePixelRatio = 1;
    globalThis.ResizeObserver = function (callback) {
      onResize = callback;
      return { observe() {}, disconnect() {} };
    };
    setSize = (width, height) => {
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
      onResize();
    };
  };
  const { shared, saving } = open(createShared());
  const plugins = [box, fit({ expand: true }), saving];
  const options = { width: 300, height: 200, shared, plugins };
  const { game, frame, frames } = startTaping(() => desk(work), options, start);

  for (const { events: given = [], size, answer, as, score, front, wait = 0 } of steps) {
    if (size) setSize(...size);
    if (as === 'error') waiting.shift()?.reject(new TypeError('No network'));
    else if (as) waiting.pop()?.resolve(as === 'value' ? answer : new Map());
    if (front !== undefined) {
      const other = open();
      const tab = simulate(() => {}, { shared: other.shared, plugins: [other.saving] });
      tab.shared.scores[front ? 'unshift' : 'push'](score);
      tab.stop();
    }
    if (as) await nextTask();
    frame(...structuredClone(given));
    frames(wait);
  }
  const result = { shared: JSON.stringify(game.shared), tape: game.tape?.() };
  game.stop();
  return result;
}

test('run, record and replay agree on games that use every input', async () => {
  const used = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }),
      async (steps) => {
        const plain = await play(steps, (factory, options) => run(factory(), options));
        const { shared, tape } = await play(steps, record);
        const game = await replay(JSON.stringify(tape), () => desk(assert.unreachable));
        assert.is(shared, plain.shared);
        assert.is(JSON.stringify(game.shared), shared);
        assert.is(game.drift, undefined);
        for (const part of ['sizes', 'edits']) if (tape[part].length) used.add(part);
        for (const { value, error } of tape.tasks) used.add(value ? 'value' : error && 'error');
      },
    ),
    { seed: 42, numRuns: 30, includeErrorInReport: true },
  );
  for (const part of ['sizes', 'edits', 'value', 'error']) assert.ok(used.has(part), part);
});

test.run();
