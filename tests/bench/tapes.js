// Ten minutes of the finished game: the tape's size, and how long a reload under `dev` takes to come back.
import { buildSync } from 'esbuild';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../support/browser.js';
import { recordFinishedGame } from '../support/recording.js';
import { scratch } from '../support/scratch.js';
import { serveFolder } from '../support/site.js';
import { printTable, spread } from './report.js';

const ROUNDS = 5;

const { tape, shared } = await recordFinishedGame(600);
const text = JSON.stringify(tape);
const save = JSON.stringify({
  scenelet: 1,
  version: 1,
  data: { scores: JSON.parse(shared).scores },
});
const folder = scratch();
for (const path of ['index.html', 'assets'])
  cpSync(join('demos/game', path), join(folder, path), { recursive: true });
buildSync({
  entryPoints: ['demos/game/main.ts'],
  bundle: true,
  format: 'esm',
  define: { DEV: 'true' },
  outdir: folder,
});
const address = await serveFolder(folder);

const browser = await launch('chromium');
const seconds = [];
const cpuSeconds = [];
for (let round = 0; round < ROUNDS; round++) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.evaluateOnNewDocument(
    (stored, saved) => {
      localStorage.setItem('startail', saved);
      sessionStorage.setItem(`scenelet-dev ${location.pathname}#`, stored);
      // From the start of the navigation to the second frame after the replay, which has been painted.
      window.back = new Promise((resolve, reject) => {
        requestAnimationFrame(function look() {
          const panel = document.querySelector('scenelet-dev')?.shadowRoot;
          const notice = panel?.getElementById('notice').textContent;
          if (notice) reject(new Error(notice));
          else if (panel?.querySelector('button')?.textContent !== 'Pause')
            requestAnimationFrame(look);
          else
            requestAnimationFrame(() =>
              requestAnimationFrame(() => resolve(performance.now() / 1000)),
            );
        });
      });
    },
    text,
    save,
  );
  const client = await page.createCDPSession();
  await client.send('Performance.enable');
  await page.goto(address);
  seconds.push(await page.evaluate(() => back));
  const { metrics } = await client.send('Performance.getMetrics');
  cpuSeconds.push(metrics.find(({ name }) => name === 'ThreadTime').value);
  await page.close();
}
await browser.close();

printTable(
  ['Ten minutes of the finished game', ''],
  [
    ['the tape, in kB', Math.round(text.length / 1000)],
    ['a reload under `dev`, in seconds', spread(seconds, 2)],
    ["the page's CPU time for it, in seconds", spread(cpuSeconds, 2)],
  ],
);
