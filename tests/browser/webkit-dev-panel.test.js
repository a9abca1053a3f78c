import { buildSync } from 'esbuild';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serve } from '../support/browser.js';
import { boxInPanel, panelText } from '../support/panel.js';
import { launchWebKit } from '../support/webkit.js';

const contents = `import { phases } from 'scenelet';
import { dev } from 'scenelet/dev';
const title = () => (ctx, events, dt, shared: { frames: number }) => {
  if (++shared.frames === 5) return phases({ hz: -1, update() {} });
};
dev(title, { shared: { frames: 0 } }).done.catch(() => {});`;

test("in WebKit a crash shows the game's line, and you can step back from it", async () => {
  const [script] = buildSync({
    stdin: { contents, loader: 'ts', resolveDir: '.', sourcefile: 'main.ts' },
    bundle: true,
    sourcemap: 'inline',
    write: false,
  }).outputFiles;
  const origin = await serve(({ url }, response) =>
    url === '/main.js'
      ? response.writeHead(200, { 'content-type': 'text/javascript' }).end(script.text)
      : response
          .writeHead(200, { 'content-type': 'text/html' })
          .end('<!doctype html><meta charset="utf-8"><body><script src="main.js"></script>'),
  );
  const page = await launchWebKit();
  async function until(id, part) {
    for (let tries = 300; tries && !(await panelText(page, id)).includes(part); tries--)
      await sleep(100);
    assert.match(await panelText(page, id), part);
  }
  try {
    await page.goto(origin);
    await until('notice', '\nmain.ts:4:');
    const { x, y } = await boxInPanel(page, 'button', 'Step back');
    await page.click(Math.round(x + 8), Math.round(y + 8));
    await until('time', 'frame 4 of 5, paused');
  } finally {
    await page.close();
  }
});

test.run();
