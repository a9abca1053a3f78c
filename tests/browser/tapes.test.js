import { cpSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { replay } from 'scenelet/testing';
import { boot as bootGame } from '../../demos/game/game.ts';
import { createShared as createGameShared } from '../../demos/game/shared.ts';
import { assets } from '../../demos/game/tests/support.ts';
import { browserSuite, bundle, pageOf, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { rejection } from '../support/scenes.js';
import { scratch } from '../support/scratch.js';
import { serveFolder } from '../support/site.js';
import { boot, failsOnce, jsonOf } from '../support/taped-game.js';

const { test, open, visit } = browserSuite('tapes');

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
    JSON.parse(text)
      .frames.slice(1)
      .some((frame) => frame[0] === 0),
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
  const folder = scratch({ 'index.html': pageOf() });
  cpSync('demos/game/assets', join(folder, 'assets'), { recursive: true });
  const page = await visit(await serveFolder(folder));
  await page.evaluate(watchTexts);
  await page.addScriptTag({
    content: bundle(`
      import { record } from 'scenelet/dev';
      import { boot, HEIGHT, WIDTH } from './demos/game/game.ts';
      import { createShared } from './demos/game/shared.ts';
      import { botEvents } from './demos/game/tests/bot.ts';
      const bot = ({ shared, emit }) => () => botEvents(shared).forEach(emit);
      export const game = record(boot, { width: WIDTH, height: HEIGHT, shared: createShared(), plugins: [bot] });`),
  });
  await untilDrawn(page, 'Options');
  await step(page, 40);
  await tap(page, 'Enter');
  await page.waitForFunction(() => game.shared.flight.score > 0);
  const [tape, shared] = await page.evaluate(() => [game.tape(), JSON.stringify(game.shared)]);
  const game = await replay(tape, bootGame, { assets, shared: createGameShared() });
  assert.is(JSON.stringify(game.shared), shared);
});

test.run();
