import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { holdClock, pass } from '../support/fake-clock.js';
import { watchTexts } from '../support/page-texts.js';
import { panelText } from '../support/panel.js';
import { scratch } from '../support/scratch.js';
import { freePort, withServer } from '../support/server.js';
import { EDITOR, press, stageOf, untilShown, untilText } from '../support/site.js';

const { test, visit } = browserSuite('npm start');

/** Opens a page, and waits until it is listening for edits. */
const openListening = (page, address) =>
  Promise.all([
    page.waitForResponse((response) => response.url().endsWith('/esbuild')),
    page.goto(address),
  ]);

test('it serves on PORT, reloads on an edit, and the game comes back where it was with the new code', async () => {
  const cwd = scratch();
  for (const path of [
    'lib',
    'demos',
    'docs',
    'site',
    'README.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    'LICENSE',
    'build.mjs',
    'package.json',
    'tsconfig.json',
  ])
    cpSync(path, join(cwd, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const port = await freePort();
  async function edit(page, file, before, after) {
    const reloaded = page.waitForNavigation();
    writeFileSync(join(cwd, file), readFileSync(join(cwd, file), 'utf8').replace(before, after));
    await reloaded;
  }

  await withServer('npm start', { cwd, env: { ...process.env, PORT: port } }, async (address) => {
    assert.is(address, `http://127.0.0.1:${port}/`);
    // This is answered once esbuild has its first build, which can take longer than a page may.
    await fetch(`${address}game/main.js`);
    const page = await visit('about:blank');
    await holdClock(page);
    // The lessons' pictures and workers take seconds, and have no part in this.
    const client = await page.createCDPSession();
    await client.send('Network.enable');
    await client.send('Network.setBlockedURLs', { urls: ['*/picture.png'] });
    await page.evaluateOnNewDocument(() => {
      const RealWorker = Worker;
      window.Worker = function () {
        return new RealWorker('data:text/javascript,');
      };
    });
    async function hasPanelAfter(link) {
      await page.goto(address);
      await Promise.all([page.waitForNavigation(), page.click(link)]);
      await page.evaluate(watchTexts);
      await untilShown(page, 'Options');
      return Boolean(await page.$('scenelet-dev'));
    }
    assert.is(await hasPanelAfter('a.game'), false);
    assert.is(await hasPanelAfter('a[href="game/dev.html"]'), true);
    await pass(page, 0.7);
    await press(page, 'Enter');
    await pass(page, 1);
    await press(page, 'Escape');
    await untilShown(page, 'Resume');

    await edit(page, 'demos/game/src/scenes/pause.ts', `'Resume'`, `'Fly on'`);
    await page.evaluate(watchTexts);
    await untilShown(page, 'Fly on');
    assert.equal(
      [await panelText(page, 'stack'), await panelText(page, 'notice')],
      ['stack: journey > countdown > pause', ''],
    );

    // More pages than a browser has connections to one host.
    await page.goto(`${address}01-functions/`);
    for (let lesson = 2; lesson <= 8; lesson++) {
      await Promise.all([page.waitForNavigation({ timeout: 15_000 }), page.click('a[rel=next]')]);
      await stageOf(page);
    }

    await openListening(page, `${address}01-functions/`);
    await edit(page, 'demos/01-functions/lesson.ts', 'Sunrise', 'Daybreak');
    await untilText(page, EDITOR, 'Daybreak');

    await openListening(page, `${address}docs/saves.html`);
    await edit(page, 'docs/saves.md', /$/, '\n## Kites\n');
    await page.waitForSelector('h2#kites');
    await page.type('#site-query', 'kites');
    await untilText(page, '#site-results', 'Saves: Kites');
  });
});

test.run();
