// Long runs: the heap must stay flat, and ten times the frames must take ten times the time.
import { simulate } from 'scenelet/testing';
import { title } from '../../demos/03-shared/lesson.ts';
import { launch, pageOf, serve } from '../support/browser.js';
import { median, printTable } from './report.js';

/** Runs in the page: a game that makes one kind of move again and again, on frames stepped by hand. */
function startMoving(kind) {
  let callback;
  let now = 0;
  let moves = 0;
  window.requestAnimationFrame = (next) => (callback = next);
  const hooks = {
    enter() {
      moves++;
    },
    exit() {},
    pause() {},
  };
  const change = () => S.withHooks(() => change(), hooks);
  const waitsOut = (scene) =>
    S.wrap(scene, (ctx, events, ...rest) => S.pressed(events) && scene(ctx, events, ...rest));
  const effects = [S.fade, S.crossfade, S.slide];
  const travel = () =>
    waitsOut(
      S.withHooks(
        (ctx) => (
          S.clear(ctx),
          effects[moves % 3](moves % 2 ? S.push(travel()) : S.pop(travel()), { seconds: 0.03 })
        ),
        hooks,
      ),
    );
  const mash =
    ({ emit }) =>
    () =>
      emit({ type: 'keydown', code: 'Space', key: ' ' });
  window.game = S.run({ change, travel }[kind](), { width: 160, height: 120, plugins: [mash] });
  window.runUntil = async (count) => {
    for (let frame = 1; moves < count; frame++) {
      callback((now += 16));
      if (frame % 500 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

const browser = await launch('chromium');
const origin = await serve((_request, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf()),
);
const rows = [];
for (const [label, kind, count] of [
  ['100,000 changes of hooked scenes', 'change', 100_000],
  ['10,000 transitions of pushes and pops', 'travel', 10_000],
]) {
  const page = await browser.newPage();
  const devtools = await page.createCDPSession();
  await page.goto(origin);
  await page.evaluate(startMoving, kind);
  const heaps = [];
  for (const share of [0.1, 1]) {
    await page.evaluate((moves) => runUntil(moves), count * share);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    heaps.push(Math.round((usedSize + embedderHeapUsedSize) / 1000));
  }
  rows.push([`${label}, in Chromium`, ...heaps]);
}
await browser.close();

const highScore = () => simulate(title(), { shared: { highScore: 0 } });
const game = highScore();
const heapAfter = (seconds) => (
  game.wait(seconds),
  gc(),
  gc(),
  Math.round(process.memoryUsage().heapUsed / 1000)
);
rows.push(['an hour of `simulate`, in Node', heapAfter(360), heapAfter(3240)]);
printTable(['Heap in kB, after collection', 'A tenth of the way', 'At the end'], rows);

function timeOf(seconds) {
  const fresh = highScore();
  const began = performance.now();
  fresh.wait(seconds);
  return performance.now() - began;
}
const ratio = median(Array.from({ length: 5 }, () => timeOf(3600) / timeOf(360)));
console.log(
  `An hour of simulate takes ${ratio.toFixed(1)} times as long as six minutes, and leaves ${game.ctx.calls.length} recorded calls.\n`,
);
