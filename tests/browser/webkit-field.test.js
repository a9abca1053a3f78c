import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { pageOf, serve, settle } from '../support/browser.js';
import { FORM_PAGE } from '../support/form-game.js';
import { launchWebKit } from '../support/webkit.js';

const test = suite('field in WebKit');
/** WebDriver's characters for these keys. */
const [LEFT, RIGHT, DOWN, ESCAPE] = ['\uE012', '\uE014', '\uE015', '\uE00C'];
let page;

test.before(async () => {
  page = await launchWebKit();
  const html = pageOf('', FORM_PAGE);
  await page.goto(
    await serve((_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(html),
    ),
  );
});
test.after(() => page?.close());

async function press(...keys) {
  for (const key of keys) {
    await page.hold(key);
    await settle(page);
  }
}

test('a click on the box types there, and the game has the keys when it goes', async () => {
  const [x, y] = await page.evaluate(() => {
    start(G.naming({ focus: false, maxLength: 3, filter: (name) => name.toUpperCase() }), {
      plugins: [S.fit()],
    });
    const scale = Math.min(innerWidth / 800, innerHeight / 600);
    return [innerWidth / 2 + 190 * scale, innerHeight / 2 - 195 * scale].map(Math.round);
  });
  await settle(page);
  await page.click(x, y);
  await press('a', 'd', LEFT, 'b', 'c', ESCAPE, DOWN, RIGHT);
  assert.equal(await page.evaluate(() => [game.shared, document.querySelector('input')]), [
    { name: 'ABD', volume: 6, log: ['Escape'] },
    null,
  ]);
});

test.run();
