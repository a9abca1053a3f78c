import * as assert from 'uvu/assert';
import { BROWSER, browserSuite, pageOf, settle } from '../support/browser.js';
import { near } from '../support/scenes.js';

const { test, host, visit } = browserSuite('a game portal');

const GAME = `
  import { clicked, fit, gamepads, persist, pressed, run, wheel } from 'scenelet';
  export const problems = [];
  export const game = run((ctx, events, dt, shared) => {
    shared.presses += events.filter(({ type }) => type === 'keydown').length;
    window.click = clicked(events) ?? window.click;
  }, {
    shared: { presses: 0 },
    plugins: [fit(), gamepads(), wheel(), persist('portal', ['presses'], { onError: (error) => problems.push(error.message) })],
  });`;

test('a sandboxed frame on a long page plays, with no storage or pads, and never scrolls the page', async () => {
  const frameTag = `<iframe src="${host(pageOf('', GAME))}" sandbox="allow-scripts" allow="gamepad 'none'" style="position:absolute;left:100px;top:1200px;width:400px;height:300px;border:0"></iframe>`;
  const page = await visit(host(`<!doctype html><body style="height:4000px">${frameTag}`));
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForFunction(() => window.game, { polling: 50 });
  await settle(page, 10);
  assert.is(await page.evaluate(() => scrollY), 0, 'Taking the focus must not jump to the game');

  await page.evaluate(() => scrollTo(0, 1000));
  await settle(frame, 10);
  await page.mouse.click(200, 275);
  for (const key of [' ', 'ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
  // Firefox's driver sends no wheel event into a sandboxed frame.
  if (BROWSER === 'chromium') await page.mouse.wheel({ deltaY: 300 });
  await settle(frame, 45);

  const [click, presses, problems] = await frame.evaluate(() => [
    window.click,
    game.shared.presses,
    window.problems,
  ]);
  near(click.x, 200, 0.01);
  near(click.y, 150, 0.01);
  assert.equal([presses, problems.length, await page.evaluate(() => scrollY)], [4, 1, 1000]);
  assert.match(problems[0], 'blocked');
});

test.run();
