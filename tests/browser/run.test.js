import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { HIGH_SCORE_PAGE } from '../support/high-score.js';
import { near } from '../support/scenes.js';

const { test, open, host, visit } = browserSuite('run');

test('the high-score game plays', async () => {
  const page = await open('', HIGH_SCORE_PAGE);
  await settle(page);
  assert.equal(await page.evaluate(() => pixel(5, 5)), [0, 0, 128, 255]);
  await tap(page, 'x');
  assert.equal(await page.evaluate(() => pixel(400, 300)), [255, 255, 255, 255]);

  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => heldFor >= 1);
  await page.keyboard.up('ArrowRight');
  await settle(page);
  const [x, seconds] = await page.evaluate(() => [squareX, heldFor]);
  near((x - 375) / seconds, 200, 0.01);
  assert.equal(await page.evaluate(() => [pixel(400, 300), pixel(squareX + 25, 300)]), [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
  ]);

  for (const key of ['Space', 'Space', 'Escape']) await tap(page, key);
  assert.equal(await page.evaluate(() => texts), ['Press any key to start', 'High Score: 20']);
});

test('a new canvas is centered, and shrinks to fit with no scroll bar', async () => {
  const boxIn = async (viewport) => {
    const page = await open('', '', viewport);
    return page.evaluate(() => {
      const { x, y, width, height } = S.run(() => {}).canvas.getBoundingClientRect();
      const { scrollWidth, scrollHeight } = document.documentElement;
      return {
        x,
        y,
        width,
        height,
        scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
      };
    });
  };
  assert.equal(await boxIn({ width: 1000, height: 800 }), {
    x: 100,
    y: 100,
    width: 800,
    height: 600,
    scrolls: false,
  });
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    const { width, height, scrolls } = await boxIn(viewport);
    near(width / height, 4 / 3, 0.01);
    assert.not(scrolls);
  }
});

test('ending leaves the page as it was', async () => {
  const page = await open('<main><canvas></canvas></main>');
  const after = await page.evaluate(() => {
    S.run(() => {}, { canvas: document.querySelector('canvas') }).stop();
    S.run(() => {}).stop();
    return [document.querySelector('main').innerHTML, document.querySelectorAll('canvas').length];
  });
  assert.equal(after, ['<canvas></canvas>', 1]);
});

test('it runs from a script in the head', async () => {
  const html = pageOf(
    '',
    `import { run, clear } from 'scenelet'; run((ctx) => clear(ctx, 'red'));`,
  );
  const page = await visit(host(html.replace('<body>', '')));
  await settle(page);
  assert.equal(await page.evaluate(() => pixel(1, 1)), [255, 0, 0, 255]);
});

test('unbalanced saves and restores do not drift', async () => {
  const page = await open();
  const shifts = await page.evaluate(async () => {
    const seen = new Set();
    S.run((ctx) => {
      seen.add(ctx.getTransform().e);
      ctx.restore();
      ctx.restore();
      ctx.translate(10, 0);
      ctx.save();
    });
    await frames(5);
    return [...seen];
  });
  assert.equal(shifts, [0]);
});

test('the fake context has every method and style of a real one', async () => {
  const page = await open('', `export { fakeContext } from 'scenelet/testing';`);
  const missing = await page.evaluate(() =>
    Object.keys(CanvasRenderingContext2D.prototype).filter(
      (name) => !(name in fakeContext()) && !/^(moz|webkit)/.test(name),
    ),
  );
  assert.equal(missing, []);
});

test.run();
