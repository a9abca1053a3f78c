// builds: default production
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  clear,
  fade,
  imageAt,
  jsonAt,
  load,
  named,
  nest,
  pop,
  pressed,
  push,
  text,
  wrap,
} from 'scenelet';
import { fakeContext, nameOf, simulate } from 'scenelet/testing';
import { withChecks } from '../support/build.js';
import { serve } from '../support/browser.js';
import { nextTask, rejection, thrower, throwsA } from '../support/scenes.js';

const shows = (assets) =>
  named('play', (ctx) => (clear(ctx), text(ctx, JSON.stringify(assets), 400, 300)));
const slow = (value) => () => new Promise((resolve) => setTimeout(resolve, 5, value));
const never = () => new Promise(() => {});

test("it gives the assets by name or as a list, in the tasks' order, and an empty one completes", async () => {
  for (const [tasks, shown] of [
    [{ a: slow(1), b: slow(2) }, '{"a":1,"b":2}'],
    [{ a: slow(1), b: async () => 2 }, '{"a":1,"b":2}'],
    [[slow(1), slow(2)], '[1,2]'],
    [[], '[]'],
    [{}, '{}'],
  ]) {
    const game = simulate(load(tasks, shows));
    await game.settle();
    assert.equal(game.texts, [shown]);
  }
});

test('draw gets the progress, and a test can call the scene with no runner', async () => {
  const seen = [];
  const scene = load({ a: async () => 1, b: slow(2) }, shows, {
    draw: (_ctx, { progress }) => seen.push(progress),
  });
  let next;
  for (const pause of [() => Promise.resolve().then().then().then().then(), slow(), nextTask]) {
    next = scene(fakeContext(), [], 0, {});
    await pause();
  }
  assert.equal([seen, nameOf(next)], [[0, 0.5, 1], 'play']);
});

test('all failures are shown, a throw is one too, and any press reruns only those', async () => {
  const runs = [];
  const flaky = (name, fail) => () => (
    runs.push(name),
    runs.length <= 3 && fail ? fail() : Promise.resolve(name)
  );
  const game = simulate(
    load(
      {
        good: flaky('good'),
        thrown: flaky('thrown', thrower(new Error('boom'))),
        refused: flaky('refused', () => Promise.reject('no')),
      },
      shows,
    ),
  );
  await game.settle();
  assert.equal(game.texts.slice(1), ['thrown: boom', 'refused: no']);
  assert.match(game.texts[0], 'retry');
  game.press('KeyX');
  await game.settle();
  assert.equal([runs.slice(3), game.stack], [['thrown', 'refused'], ['play']]);
});

test('each entry has a new signal, and a late result or rejection does nothing', async () => {
  const attempts = [];
  const task = (signal) =>
    new Promise((resolve, reject) => attempts.push({ signal, resolve, reject }));
  const loading = load({ task }, thrower(new Error('too late')));
  const leaves = wrap(loading, (ctx, events, ...rest) =>
    pressed(events) ? () => leaves : loading(ctx, events, ...rest),
  );
  const game = simulate(leaves);
  game.press('Escape');
  assert.equal(
    attempts.map(({ signal }) => signal.aborted),
    [true, false],
  );
  attempts[0].resolve();
  await nextTask();
  game.frame();
  assert.equal(game.texts, ['Loading']);
  game.stop();
  attempts[1].reject(new Error('late'));
  await game.settle();
  assert.ok(attempts[1].signal.aborted);
});

test('settle finds a load under a wrapper, a nest and a fade, and follows one load to the next', async () => {
  const inner = nest(
    fade(load({ a: slow(1) }, () => fade(load({ b: slow(2) }, (assets) => fade(shows(assets)))))),
  );
  const game = simulate(fade(wrap(inner, inner)));
  await game.settle();
  assert.equal([game.stack, game.texts], [['play'], ['{"b":2}']]);
});

test('settle times out naming the task, or on loads without end', async () => {
  const { message } = await rejection(
    simulate(load({ quick: slow(1), stuck: never }, shows)).settle(0.1),
  );
  assert.match(message, /for "stuck"\..*Loading/);
  const again = () => load({}, again);
  assert.match((await rejection(simulate(again()).settle(0.05))).message, 'keep starting');
});

test('assets stand in for tasks that Node cannot run', async () => {
  const game = simulate(load({ ship: imageAt('ship.png'), n: slow(1) }, shows), {
    assets: { ship: 'stand-in' },
  });
  await game.settle();
  assert.equal(game.texts, ['{"ship":"stand-in","n":1}']);
});

test('with no next scene it does not freeze', () => {
  assert.ok(simulate(load({}, () => {})).ended);
});

withChecks(test)('a promise in place of a task is a TypeError', () => {
  throwsA(TypeError, 'needs a function for "early"', () => load({ early: never() }, shows));
});

test('jsonAt takes a byte-order mark, and fails on a 404 or a page with the address and the cause', async () => {
  const files = { '/marked.json': '\uFEFF{"a":\r\n1}\r\n', '/page.json': '<!doctype html>' };
  const origin = await serve(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(files[url]),
  );
  const get = (path) => jsonAt(origin + path)(new AbortController().signal);
  assert.equal(await get('/marked.json'), { a: 1 });
  assert.match((await rejection(get('/gone.json'))).message, /\/gone\.json.*404/);
  assert.match((await rejection(get('/page.json'))).message, /\/page\.json.*Unexpected token '<'/);
});

test('jsonAt takes a URL, and its error has neither the folders nor a whole inlined file', async () => {
  const origin = await serve((_request, response) => response.writeHead(404).end());
  const get = (url) => jsonAt(new URL(url))(new AbortController().signal);
  assert.equal(await get('data:application/json,[1]'), [1]);
  const messageOf = async (url) => (await rejection(get(url))).message;
  assert.is(await messageOf(`${origin}/a/b/gone.json`), 'gone.json gave no JSON: status 404');
  assert.match(
    await messageOf(`data:,${'x'.repeat(999)}`),
    /^the inlined file gave no JSON.{0,99}$/,
  );
});

test('next is called once, also if the load is uncovered later', () => {
  let calls = 0;
  const game = simulate(load({}, () => (calls++, push(() => pop()))));
  game.wait(1);
  assert.equal([calls, game.ended], [1, true]);
});

test('a task that never ends is named after some seconds, and a press tries it again', async () => {
  let tries = 0;
  const game = simulate(load({ map: () => (tries++ ? Promise.resolve(1) : never()) }, shows));
  game.press('Space');
  game.wait(7);
  assert.equal([game.texts, tries], [['Loading'], 1]);
  game.wait(2);
  assert.match(game.texts.join(), /Still loading.*map: no answer yet/);
  game.press('Space');
  await nextTask();
  game.wait(0.1);
  assert.equal([game.texts, tries], [['{"map":1}'], 2]);
});

test.run();
