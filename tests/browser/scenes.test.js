// builds: default production
import * as assert from 'uvu/assert';
import { browserSuite, pageOf, settle, tap } from '../support/browser.js';
import { step } from '../support/fake-clock.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { END, ROUTE, RULES } from '../support/whole-game.js';

const { test, open, host, visit } = browserSuite('scenes');

test('a game of every pattern plays to the end that it has in simulate, and saves', async () => {
  const rules = host(JSON.stringify(RULES), '/rules.json', 'application/json');
  const page = await open(
    '',
    `
    import { jsonAt, persist, run } from 'scenelet';
    import { loading } from './tests/support/whole-game.js';
    const { shared, saving } = persist('whole', { highScore: 0 }, { into: { bonus: 0 } });
    export const game = run(loading(jsonAt('${rules}')), { shared, plugins: [saving] });`,
  );
  await page.evaluate(watchTexts);
  for (const [shown, ...codes] of ROUTE) {
    await untilDrawn(page, shown);
    await step(page, 15);
    for (const code of codes) await tap(page, code);
  }
  assert.equal(await page.evaluate(() => game.shared), END);
  await page.reload();
  assert.equal(await page.evaluate(() => game.shared), { ...END, bonus: 0 });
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
