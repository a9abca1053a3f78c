// browsers: chromium firefox
import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { boot as bootGame } from '../../demos/game/src/game.ts';
import { createShared as createGameShared } from '../../demos/game/src/shared.ts';
import { assets } from '../../demos/game/tests/support.ts';
import { browserSuite, bundle, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { title } from '../support/menu-game.js';
import { road } from '../support/steered-game.js';
import { desk } from '../support/outside-game.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { rejection } from '../support/scenes.js';
import { serveScores } from '../support/score-server.js';
import { hostAssets } from '../support/startail.js';
import { STORY, story } from '../support/story-game.js';
import { boot, failsOnce, jsonOf } from '../support/taped-game.js';

const { test, open, host, visit } = browserSuite('tapes', {
  inFirefox: ['a tape from the browser', 'text, a rotation', 'what is typed', 'an orbit'],
});

const RECORDING = `
  import { fit, wheel } from 'scenelet';
  import { record } from 'scenelet/dev';
  import { boot, createShared, failsOnce } from './tests/support/taped-game.js';
  export { jsonOf } from './tests/support/taped-game.js';
  export const game = record(() => boot(failsOnce()), { width: 320, height: 180, shared: createShared(), plugins: [fit(), wheel()] });
  export const ended = game.done.catch((error) => error.message);`;

/** Plays through a failed load, a retry, fades in a nest, every kind of input and a hidden tab. */
async function playThrough() {
  const page = await open('', RECORDING, { width: 1000, height: 800, hasTouch: true });
  await page.evaluate(watchTexts);
  await untilDrawn(page, 'first try');
  await tap(page, 'Space');
  await untilDrawn(page, 'Level 1');
  await step(page, 10);
  await page.keyboard.down('ArrowLeft');
  await page.mouse.move(333, 444, { steps: 4 });
  await page.mouse.click(501, 307);
  await page.mouse.wheel({ deltaY: 33 });
  await page.touchscreen.tap(123, 456);
  await tap(page, 'Enter');
  await untilDrawn(page, 'Level 2');
  await (await visit('about:blank')).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 20 });
  await page.bringToFront();
  await untilDrawn(page, 'Paused');
  return page;
}

test('a tape from the browser replays in Node to the same shared and stack', async () => {
  const page = await playThrough();
  const [text, shared] = await page.evaluate(() => [
    JSON.stringify(game.tape()),
    jsonOf(game.shared),
  ]);
  const game = await replay(text, () => boot(failsOnce()));
  assert.equal([jsonOf(game.shared), game.stack], [shared, ['level 2', 'pause']]);
  assert.is(shared.rolls.length, 2);
  assert.ok(
    JSON.parse(text).times.some(([, ticks]) => ticks.includes(0)),
    'The hidden frame is on the tape',
  );
});

test("a player's crash is the same crash in Node", async () => {
  const page = await playThrough();
  for (const key of ['Space', 'x']) await tap(page, key);
  const [tape, message] = await page.evaluate(async () => [game.tape(), await ended]);
  assert.match(message, /^Crash at \d/);
  assert.equal(
    [(await rejection(replay(tape, () => boot(failsOnce())))).message, tape.end],
    [message, 'crash'],
  );
});

test('the finished game replays in Node, with its real images standing aside', async () => {
  hostAssets(host, '/');
  const page = await open();
  await page.evaluate(watchTexts);
  await page.addScriptTag({
    content: bundle(`
      import { record } from 'scenelet/dev';
      import { boot, HEIGHT, WIDTH } from './demos/game/src/game.ts';
      import { createShared } from './demos/game/src/shared.ts';
      import { botEvents } from './demos/game/tests/bot.ts';
      const bot = ({ shared, emit }) => () => botEvents(shared).forEach(emit);
      export const game = record(boot, { width: WIDTH, height: HEIGHT, shared: createShared(), plugins: [bot] });`),
  });
  await untilDrawn(page, 'Options');
  await step(page, 40);
  await tap(page, 'Enter');
  await page.waitForFunction(() => (fakeClock.pass(0.5), game.shared.flight.score > 0));
  const [tape, shared] = await page.evaluate(() => [game.tape(), JSON.stringify(game.shared)]);
  const game = await replay(tape, bootGame, { assets, shared: createGameShared() });
  assert.is(JSON.stringify(game.shared), shared);
});

const outside = (origin, omit = []) => `
  import { fit, jsonAt, persist } from 'scenelet';
  import { record } from 'scenelet/dev';
  import { createShared, desk } from './tests/support/outside-game.js';
  const paths = ['answers', 'fails?key=secret', 'hangs'];
  const work = (signal) => jsonAt('${origin}/' + paths.shift())(signal);
  const merge = { scores: (mine, theirs) => theirs };
  const socket = ({ emit }) => void (window.emit = emit);
  const { shared, saving } = persist('desk', { scores: [] }, { merge, into: createShared() });
  export const game = record(() => desk(work), {
    width: 320, height: 320, shared, omit: ${JSON.stringify(omit)},
    plugins: [fit({ expand: true }), saving, socket],
  });`;

const untilTyping = (page) =>
  page.waitForFunction(() => {
    let active = document.activeElement;
    while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    return active.matches('input');
  });

test('text, a rotation, a server, a socket and another tab replay in Node, and send nothing', async () => {
  const { origin, log, until } = await serveScores();
  const page = await open('', outside(origin), { width: 390, height: 844, hasTouch: true });
  await untilTyping(page);
  await page.keyboard.type('José 桜');
  await tap(page, 'Enter');
  await page.waitForFunction(() => game.shared.answers.length === 1);
  await page.setViewport({ width: 844, height: 390, hasTouch: true });
  await page.waitForFunction(() => game.shared.seen.join().includes('693'));
  await page.touchscreen.tap(77, 155);
  await page.waitForFunction(() => game.shared.answers.length === 2);
  await page.evaluate(() => {
    emit({ type: 'pointerlock', range: Infinity });
    const save = JSON.parse(localStorage.getItem('desk'));
    save.data.scores.push({ score: 5 });
    localStorage.setItem('desk', JSON.stringify(save));
  });
  await page.waitForFunction(() => game.shared.scores.length);
  for (const key of ['Enter', 'Escape', 'Escape']) await tap(page, key);
  await until('/hangs');
  const [text, shared] = await page.evaluate(() =>
    [game.tape(), game.shared].map((part) => JSON.stringify(part)),
  );
  await page.evaluate(() => game.stop());
  await until('hung up');

  const game = await replay(text, () => desk(assert.unreachable));
  assert.equal([game.shared, game.drift], [JSON.parse(shared), undefined]);
  game.frame();
  assert.equal(
    [game.shared.name, ...game.shared.answers.map(([, answer]) => answer)],
    [
      'José 桜',
      [{ name: 'José 桜', score: 9 }],
      ['Error', `${origin}/fails gave no JSON: status 503`, false],
      ['Error', 'The task "ask" was interrupted', false],
    ],
  );
  assert.equal(log, ['/answers', '/fails', '/hangs', 'hung up']);
});

test('what is typed in an omitted field leaves no key and no text on the tape', async () => {
  const page = await open('', outside('', ['Name']));
  await untilTyping(page);
  await page.keyboard.type('zqZQ', { delay: 30 });
  await page.waitForFunction(() => game.shared.name === 'zqZQ');
  const { kinds, inputs } = await page.evaluate(() => game.tape());
  assert.match(inputs, '(omitted)');
  assert.not.match(JSON.stringify([kinds, inputs]), /Key[ZQ]|zq|"z"/);
});

test('an orbit is no drift in Node, and a button below a paragraph crashes there too', async () => {
  const code = `
    import { record } from 'scenelet/dev';
    import { story } from './tests/support/story-game.js';
    export const game = record(story, { shared: {} });
    export const ended = game.done.catch((error) => error.message);`;
  const page = await open('', code, { width: 800, height: 600 });
  await step(page, 130);
  const [before, height] = await page.evaluate(() => [game.tape(), game.shared.height]);
  assert.is((await replay(before, story)).drift, undefined);
  const { x, y } = await page.evaluate(() => game.canvas.getBoundingClientRect().toJSON());
  await page.mouse.click(x + 100, y + height + 62);
  const [message, tape] = await page.evaluate(async () => [await ended, game.tape()]);
  assert.is(tape.lines.length, 1);
  assert.is((await rejection(replay(tape, story))).message, message);
});

test("dev replays a tape's line counts, measures an edited text, and goes on recording", async () => {
  const old = JSON.parse(readFileSync('tests/fixtures/tape-format-2-lines.json'));
  // As from a machine with a much wider font, where the click missed.
  const lines = old.lines.map(([frame, hash]) => [frame, hash, 9, 0]);
  const stored = JSON.stringify({ ...old, lines, end: 'open' });
  for (const edit of [
    '',
    ' Yes, it is ill will, till it is still, till it is lit, till it lifts.',
  ]) {
    const code = `
      import { dev } from 'scenelet/dev';
      import { STORY, story } from './tests/support/story-game.js';
      sessionStorage.setItem('scenelet-dev ' + location.pathname + '#', ${JSON.stringify(stored)});
      export const heights = new Set();
      const factory = () => (ctx, events, dt, shared) => {
        story(STORY + '${edit}')(ctx, events, dt, shared);
        heights.add(shared.height);
      };
      export const game = dev(factory, { shared: {} });`;
    const page = await open('', code, { width: 800, height: 600 });
    await page.waitForFunction((length) => game.tape().length > length + 2, {}, old.length);
    const [tape, heights] = await page.evaluate(() => [game.tape(), [...window.heights]]);
    const replayed = new Set();
    await replay(tape, () => (ctx, events, dt, shared) => {
      story(STORY + edit)(ctx, events, dt, shared);
      replayed.add(shared.height);
    });
    assert.equal([...replayed], heights);
    assert.equal(
      heights.map((height) => height === 9 * 26),
      edit ? [false] : [true, false],
    );
  }
});

test('a tape of format 1 that is played on under dev replays exactly', async () => {
  const old = readFileSync('tests/fixtures/tape-format-1-menus.json', 'utf8');
  const code = `
    import { dev } from 'scenelet/dev';
    import { createShared, title } from './tests/support/menu-game.js';
    sessionStorage.setItem('scenelet-dev ' + location.pathname + '#', ${JSON.stringify(old)});
    export const game = dev(title, { shared: createShared(), onReplay: (active) => (window.live = !active) });`;
  const page = await open('', code, { width: 800, height: 600 });
  await page.waitForFunction(() => window.live);
  await page.mouse.click(400, 300, { delay: 60 });
  await page.waitForFunction(() => game.tape().stacks.at(-1).length === 2);
  await tap(page, 'ArrowUp');
  const [tape, shared] = await page.evaluate(() => [game.tape(), structuredClone(game.shared)]);
  const game = await replay(tape, title);
  assert.equal([game.shared, game.stack, game.drift], [shared, ['play'], undefined]);
  assert.equal([tape.format, tape.oldRules, shared.thrust], [2, JSON.parse(old).length, false]);
});

test('a tape of 0.3.0 that is played on under dev has each frame replay under its own rule for fingers', async () => {
  const old = readFileSync('tests/fixtures/tape-format-2-fingers.json', 'utf8');
  const code = `
    import { dev } from 'scenelet/dev';
    import { createShared, road } from './tests/support/steered-game.js';
    sessionStorage.setItem('scenelet-dev ' + location.pathname + '#', ${JSON.stringify(old)});
    export const game = dev(road, { shared: createShared(), onReplay: (active) => (window.live = !active) });`;
  const page = await open('', code, { width: 800, height: 600 });
  await page.waitForFunction(() => window.live && game.tape().length > 60);
  await page.evaluate(() => document.querySelector('[role=button]').click());
  await page.waitForFunction(() => game.shared.waves === 3);
  const [tape, shared] = await page.evaluate(() => [game.tape(), structuredClone(game.shared)]);
  const game = await replay(tape, road);
  assert.equal(shared, { walked: 20, charged: 21, shots: 5, waves: 3 });
  assert.equal([game.shared, game.drift, tape.oldFingers], [shared, undefined, 59]);
});

for (const shared of ['make()', 'make']) {
  test(`a seek rewinds arrays with gaps, with shared: ${shared}`, async () => {
    const code = `
      import { dev } from 'scenelet/dev';
      const long = () => Object.assign(Array(2 ** 31), { length: 1e7, 1: { count: 0 } });
      const make = () => ({ lists: Array.from({ length: 200 }, long) });
      const plugin = ({ shared }) => void (shared.stars = Object.assign([], { 1: 3 }));
      const counting = () => (ctx, events, dt, { lists, stars }) => {
        lists[0][1].count++;
        stars[stars.length + 1] = 2;
      };
      export const game = dev(counting, { shared: ${shared}, plugins: [plugin] });`;
    const page = await open('', code);
    await page.waitForFunction(() => game.tape().length > 5);
    for (const frame of [4, 2]) await page.evaluate((to) => game.seek(to), frame);
    const state = await page.evaluate(() => {
      const { lists, stars } = game.shared;
      return [lists[0].length, Object.entries(lists[0]), Object.keys(stars)];
    });
    assert.equal(state, [1e7, [['1', { count: 2 }]], ['1', '3', '5']]);
  });
}

test.run();
