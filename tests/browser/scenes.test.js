import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { near } from '../support/scenes.js';
import { END, ROUTE, RULES } from '../support/whole-game.js';

const { test, open, host, visit } = browserSuite('scenes');
const nearPixel = (actual, expected) => actual.forEach((value, i) => near(value, expected[i], 2));

test('a game of every pattern plays to the end that it has in simulate, and saves', async () => {
  const rules = host(JSON.stringify(RULES), '/rules.json', 'application/json');
  const page = await open(
    '',
    `
    import { jsonAt, persist, run } from 'scenelet';
    import { loading } from './tests/support/whole-game.js';
    export const game = run(loading(jsonAt('${rules}')), { shared: { highScore: 0, bonus: 0 }, plugins: [persist('whole', ['highScore'])] });`,
  );
  await page.evaluate(watchTexts);
  for (const [shown, ...codes] of ROUTE) {
    await untilDrawn(page, shown);
    await settle(page, 15);
    for (const code of codes) await tap(page, code);
  }
  assert.equal(await page.evaluate(() => game.shared), END);
  await page.reload();
  assert.equal(await page.evaluate(() => game.shared), { ...END, bonus: 0 });
});

test('a dim does not build up, and a popped dialog leaves nothing behind', async () => {
  const page = await open();
  const [dimmed, after] = await page.evaluate(async () => {
    let next, painted;
    const take = () => [next, (next = undefined)][0];
    S.run((ctx) => {
      ctx.fillStyle = 'red';
      if (!painted) ctx.fillRect(0, 0, 10, 10);
      painted = true;
      return take();
    });
    const look = () => [pixel(5, 5), pixel(50, 50)];
    next = S.push((ctx) => (S.clear(ctx, 'rgba(0, 0, 0, 0.5)'), take()));
    await frames(10);
    const first = look();
    next = S.pop();
    await frames(3);
    return [first, look()];
  });
  nearPixel(dimmed.flat(), [127, 0, 0, 255, 0, 0, 0, 128]);
  assert.equal(after, [
    [255, 0, 0, 255],
    [0, 0, 0, 0],
  ]);
});

test('each transition has the right pixels a quarter of the way through', async () => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    const results = {};
    for (const name of ['fade', 'crossfade', 'slide']) {
      let calls = 0;
      // Every frame is longer than this maxDt, so each is a sixteenth of the transition.
      const game = S.run(
        (ctx) => (
          S.clear(ctx, 'red'),
          S[name]((later) => S.clear(later, 'blue'), { seconds: 0.016 })
        ),
        {
          maxDt: 0.001,
          plugins: [
            ({ ctx }) =>
              () => {
                if (++calls === 6)
                  results[name] = [pixel(10, 10, ctx.canvas), pixel(790, 10, ctx.canvas)];
              },
          ],
        },
      );
      await frames(20);
      results[name].push(pixel(10, 10, game.canvas));
      game.stop();
    }
    return results;
  });
  const [RED, BLUE] = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ];
  nearPixel(seen.fade.flat(), [127, 0, 0, 255, 127, 0, 0, 255, ...BLUE]);
  nearPixel(seen.crossfade.flat(), [191, 0, 64, 255, 191, 0, 64, 255, ...BLUE]);
  assert.equal(seen.slide, [RED, BLUE, BLUE]);
});

test('imageAt gives an image, or fails with the address and is retried', async () => {
  const page = await visit(host(pageOf()));
  await page.evaluate(watchTexts);
  await page.evaluate(
    () =>
      void S.run(
        S.load(
          { dot: S.imageAt('/dot.svg') },
          ({ dot }) =>
            (ctx) => (ctx.drawImage(dot, 0, 0), S.text(ctx, 'ready', 99, 99)),
        ),
      ),
  );
  await untilDrawn(page, 'dot: /dot.svg is missing');
  host(
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="red"/></svg>',
    '/dot.svg',
    'image/svg+xml',
  );
  await tap(page, 'Space');
  await untilDrawn(page, 'ready');
  assert.equal(await page.evaluate(() => pixel(4, 4)), [255, 0, 0, 255]);
});

test('a menu works by touch', async () => {
  const page = await open('', '', { width: 800, height: 616, hasTouch: true });
  await page.evaluate(
    () =>
      void S.run(
        S.menu({
          items: ['a', 'b', 'c'].map((label) => ({ label, select: () => (window.chosen = label) })),
        }),
      ),
  );
  await page.touchscreen.tap(400, 360);
  await settle(page);
  assert.is(await page.evaluate(() => chosen), 'c');
});

test.run();
