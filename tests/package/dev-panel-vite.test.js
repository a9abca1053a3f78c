import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite, tap } from '../support/browser.js';
import { panelText, pressButton, untilNotice, untilPanelText } from '../support/panel.js';
import { pack, project } from '../support/project.js';
import { freePort, withServer } from '../support/server.js';

const { test, visit } = browserSuite('the dev panel under Vite');

const COUNTER = `import { named, persist, pressed } from 'scenelet';
  import { dev } from 'scenelet/dev';
  const { shared, saving } = persist('tabs', { total: 0 });
  function count() {
    let own = 0;
    return named('count', (ctx, events, dt, shared) => {
      if (!pressed(events, 'Space')) return;
      own++;
      shared.total++;
    }, () => ({ own }));
  }
  window.game = dev(count, { shared, plugins: [saving] });`;

const cwd = project([await pack(), 'vite@8'], {
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/src/main.ts"></script>',
  'tabs.html':
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/src/tabs.js"></script>',
  'src/tabs.js': COUNTER,
  'src/main.ts': `import { dev } from 'scenelet/dev';
    import { title } from './scenes/cave.ts';
    dev(title).done.catch(() => {});`,
  'src/scenes/cave.ts': `import { named, phases, pressed } from 'scenelet';
    interface Gone {
      after: 'compiling';
    }
    export const title = () => named('cave', (ctx, events) => {
      if (pressed(events, 'Space')) return phases({ hz: -1, update() {} });
    });`,
});

test("a throw in the library shows the game's line, and the copied test finds the scene", async () => {
  await withServer(`npx vite --host 127.0.0.1 --port ${await freePort()}`, { cwd }, async (url) => {
    const page = await visit(url);
    await untilPanelText(page, 'stack', 'cave');
    await tap(page, 'Space');
    await untilNotice(page, '\nsrc/scenes/cave.ts:6:');
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await pressButton(page, 'Copy as test');
    await untilPanelText(page, 'copy', 'test.run()');
    assert.match(await panelText(page, 'copy'), "import { title } from '../src/scenes/cave.ts';");
  });
});

test('one edit reloads two tabs, each to its own place, and the one that is behind does not save', async () => {
  await withServer(`npx vite --host 127.0.0.1 --port ${await freePort()}`, { cwd }, async (url) => {
    const until = (page, condition) => page.waitForFunction(condition, { polling: 20 });
    const SAVED = `JSON.parse(localStorage.tabs ?? '{}').data?.total`;
    async function score(page, times) {
      await page.bringToFront();
      await untilPanelText(page, 'time', 'ms each');
      for (let count = 0; count < times; count++) await tap(page, 'Space');
    }
    const address = new URL('tabs.html', url).href;
    const [ahead, behind] = [await visit(address), await visit(address)];
    await score(ahead, 3);
    await until(behind, `${SAVED} === 3`);
    await score(behind, 1);

    writeFileSync(join(cwd, 'src/tabs.js'), `${COUNTER}\nwindow.isEdited = true;`);
    await until(ahead, 'window.isEdited && game.shared.total === 3');
    await until(behind, 'window.isEdited && game.shared.total === 1');
    await score(ahead, 1);
    assert.match(await panelText(ahead, 'locals'), /^own: 4$/m);
    assert.is(await panelText(ahead, 'notice'), '');
    await until(behind, `${SAVED} === 4`);
    await score(behind, 1);
    await untilNotice(behind, 'total: 2 in the game');
    assert.match(await panelText(behind, 'locals'), /^own: 2$/m);
    assert.is(await behind.evaluate(`game.stop(), ${SAVED}`), 4);
  });
});

test.run();
