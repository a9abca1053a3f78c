// browsers: chromium firefox
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { browserSuite, tap } from '../support/browser.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { scratch } from '../support/scratch.js';
import { serveFolder } from '../support/site.js';
import { release } from './starter-release.js';

const { test, host, visit } = browserSuite("a new project's zip", {
  inFirefox: ['of the template'],
});

async function messageIn(page) {
  const dialog = await page.waitForSelector('dialog[open]');
  return dialog.evaluate(({ innerText }) => innerText);
}

const PHONE = { width: 320, height: 568 };

for (const [name, startail] of Object.entries({ 'the template': false, Startail: true })) {
  const folder = await release(startail);
  const unpacked = join(folder, 'unpacked');
  const html = readFileSync(join(unpacked, 'index.html'), 'utf8');

  /** Serves the release from a subfolder, with more HTML at the top of its page. */
  const serveWith = (more) =>
    serveFolder(unpacked, (path) =>
      path === 'index.html' ? html.replace('</title>', () => `</title>${more}`) : undefined,
    );

  async function untilTitle(page) {
    await page.evaluate(watchTexts);
    await untilDrawn(page, 'Play');
    assert.is(await page.$('#stopped:is([open] *)'), null);
  }

  test(`of ${name} has its size printed, and none of dev or of the checks`, () => {
    const size = (statSync(join(folder, 'my-game.zip')).size / 1000).toFixed(1);
    const output = readFileSync(join(folder, 'output.txt'), 'utf8');
    assert.match(output, `my-game.zip, ${size} kB`);
    assert.not.match(output, /warning/i);
    assert.match(html, 'Resume');
    assert.not.match(html, /scenelet-dev|sessionStorage|Save tape|needs a scene/);
  });

  test(`of ${name} plays from the disk, with its page alone`, async () => {
    const page = join(scratch({ 'index.html': html }), 'index.html');
    await untilTitle(await visit(pathToFileURL(page).href));
  });

  test(`of ${name} plays in the strictest sandbox`, async () => {
    const tell = `<script>CanvasRenderingContext2D.prototype.fillText = (text) => parent.postMessage(text, '*')</script>`;
    const portal = host(`<link rel="icon" href="data:,">
      <script>onmessage = ({ data }) => (window.hasTitle ||= data === 'Play')</script>
      <iframe src="${await serveWith(tell)}" sandbox="allow-scripts" width="600" height="600"></iframe>`);
    const page = await visit(portal);
    // There is no storage, and the notice that says so takes no press in its first second.
    for (const deadline = Date.now() + 30_000; !(await page.evaluate('window.hasTitle'));) {
      assert.ok(Date.now() < deadline, 'the title did not come');
      await page.mouse.click(20, 20);
      await tap(page, 'Enter');
    }
  });

  test(`of ${name} takes no notice of another script's error`, async ({ errors }) => {
    const others = `<script>throw new Error('an ad')</script>
      <script type="module">throw new Error('an ad')</script>
      <script type="module" src="blocked.js"></script>`;
    await untilTitle(await visit(await serveWith(others)));
    assert.match(errors.splice(0).join(), 'an ad');
  });

  test(`of ${name} has a crash's message that outlasts a player's taps, and fits a phone`, async () => {
    const page = await visit(await serveWith(''), PHONE);
    await untilTitle(page);
    const place = async () => (await page.$('canvas')).boundingBox();
    const before = await place();
    const isButtonLate = await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.fillText = () => {
        throw new Error('<b>broken</b> and long '.repeat(8));
      };
      const button = document.querySelector('#stopped ~ button');
      return new Promise((resolve) => {
        const look = () => resolve(getComputedStyle(button).visibility === 'hidden');
        new MutationObserver(look).observe(button.parentElement, { attributes: true });
      });
    });
    assert.ok(isButtonLate);
    const button = await page.waitForSelector('dialog button', { visible: true });
    await page.evaluate(() => addEventListener('click', () => (window.name = 'pressed'), true));
    for (const key of ['Space', 'Enter', 'Escape']) await tap(page, key);
    assert.is(await page.evaluate(() => window.name), '');
    assert.match(await messageIn(page), /has stopped.*<b>broken/s);
    assert.equal(await place(), before);
    const { x, width } = await (await page.$('dialog[open]')).boundingBox();
    assert.ok(x >= 16 && x + width <= PHONE.width - 16);

    await Promise.all([page.waitForNavigation(), button.click()]);
    await untilTitle(page);
  });
}

test.run();
