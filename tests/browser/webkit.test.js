import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { pageOf, serve, settle } from '../support/browser.js';
import { fittedGame } from '../support/fitted-game.js';
import { HIGH_SCORE_PAGE } from '../support/high-score.js';
import { checkOverlay, checkTransitions } from '../support/picture-checks.js';
import { INPUT_PAGE, POINTER_CASES } from '../support/pointer-cases.js';
import { edgesIn, near } from '../support/scenes.js';
import { launchWebKit } from '../support/webkit.js';

const test = suite('WebKit');
/** WebDriver's characters for these keys. */
const [RIGHT, ESCAPE] = ['\uE014', '\uE00C'];
let page, origin, html;

test.before(async () => {
  page = await launchWebKit();
  origin = await serve((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' }).end(html),
  );
});
test.after(() => page?.close());

async function open(...parts) {
  html = pageOf(...parts);
  await page.goto(`${origin}/?${Math.random()}`);
  await settle(page);
  return page;
}

test('the high-score game plays', async () => {
  await open('', HIGH_SCORE_PAGE);
  for (const [key, milliseconds] of [['x'], [RIGHT, 1000], [' '], [' '], [ESCAPE]]) {
    await page.hold(key, milliseconds);
    await settle(page);
  }
  const [x, seconds, shown, color] = await page.evaluate(() => [
    squareX,
    heldFor,
    texts,
    pixel(5, 5),
  ]);
  assert.ok(seconds > 0.5);
  near((x - 375) / seconds, 200, 0.01);
  assert.equal(
    [shown, color],
    [
      ['Press any key to start', 'High Score: 20'],
      [0, 0, 128, 255],
    ],
  );
});

test("positions follow the canvas's CSS, and a release outside it arrives", async () => {
  await open(...INPUT_PAGE);
  const takeEdges = async () => (await settle(page), page.evaluate(() => edges.splice(0)));
  await page.drag({ x: 20, y: 20 }, { x: 500, y: 300 });
  assert.equal(edgesIn(await takeEdges()), ['pointerdown Pointer', 'pointerup Pointer']);
  for (const [css, x, y] of POINTER_CASES) {
    await page.evaluate((text) => void (game.canvas.style.cssText = text), css);
    await page.click(x, y);
    const [down] = await takeEdges();
    near(down.x, 50, 0.01);
    near(down.y, 25, 0.01);
  }
});

test('an overlay has the right pixels', async () => checkOverlay(await open()));

test('a fade, a crossfade and a slide have the right pixels', async () =>
  checkTransitions(await open()));

test('expand follows the box of a canvas, and so does the pointer', async () => {
  const css = 'position: fixed; left: 0; top: 0; width: 180px; height: 360px';
  await open(`<canvas style="${css}"></canvas>`, fittedGame({ expand: true }));
  await page.evaluate(() => void (game.canvas.style.width = '540px'));
  await settle(page, 10);
  await page.click(500, 100);
  await settle(page);
  const [first, resizes, [press], corner] = await page.evaluate(() => [
    sizeOnEnter,
    heard,
    presses,
    pixel(game.canvas.width - 1, game.canvas.height - 1),
  ]);
  assert.equal(first, { width: 360, height: 720 });
  assert.equal([resizes, corner], [['play 540x360'], [0, 0, 255, 255]]);
  near(press.x, 500, 0.01);
  near(press.y, 100, 0.01);
});

test.run();
