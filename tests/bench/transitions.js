// The frame rate of each transition and of an overlay at 1920 by 1080, on the browser's own clock.
import { launch, pageOf, serve } from '../support/browser.js';
import { printTable, spread } from './report.js';

const CASES = ['plain', 'overlay', 'fade', 'crossfade', 'slide', 'iris'];
const ROUNDS = 3;

/** Runs in the page: two seconds of one case, with a new transition as soon as the last has ended. */
async function play(name, fitted) {
  let canvases = 0;
  const { prototype } = HTMLCanvasElement;
  const getContext = Reflect.get(prototype, 'getContext');
  prototype.getContext = function (...args) {
    canvases++;
    return getContext.apply(this, args);
  };
  const iris = (next) =>
    S.transition(next, (ctx, from, to, t) => {
      const { width, height } = S.sizeOf(ctx);
      from(ctx);
      ctx.arc(width / 2, height / 2, width * 0.6 * t, 0, 2 * Math.PI);
      ctx.clip();
      to(ctx);
    });
  let time = 0;
  const scene = (hue) => (ctx, _events, dt) => {
    time += dt;
    S.clear(ctx, `hsl(${hue} 50% 30%)`);
    S.text(ctx, time.toFixed(2), 300, 200, { size: 80 });
    if (name === 'overlay')
      return S.push((over) => (S.clear(over, '#0008'), S.text(over, ++time, 300, 300)));
    // During a transition a scene gets no presses, so the one that is emitted on every frame waits for its end.
    if (name !== 'plain' && S.pressed(_events)) return (S[name] ?? iris)(scene(hue + 70));
  };
  const mash =
    ({ emit }) =>
    () =>
      emit({ type: 'keydown', code: 'Space', key: ' ' });
  const game = S.run(
    scene(0),
    fitted
      ? { width: 800, height: 450, plugins: [mash, S.fit()] }
      : { width: 1920, height: 1080, plugins: [mash] },
  );
  await frames(10);
  const [began, before] = [performance.now(), canvases];
  await frames(120);
  const result = { fps: 120_000 / (performance.now() - began), made: canvases - before };
  game.stop();
  prototype.getContext = getContext;
  return result;
}

const browser = await launch('chromium');
const origin = await serve((_request, response) =>
  response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(pageOf('<style>body{margin:0}canvas{max-height:none!important}</style>')),
);
const page = await browser.newPage();
await page.setViewport({ width: 1920, height: 1080 });
await page.goto(origin);

const results = new Map(CASES.map((name) => [name, [[], []]]));
for (let round = 0; round < ROUNDS; round++) {
  for (const name of CASES)
    for (const fitted of [0, 1])
      results.get(name)[fitted].push(await page.evaluate(play, name, fitted));
}
await browser.close();

printTable(
  ['At 1920x1080', 'Frames a second', 'Under `fit()`', 'Canvases made after the first'],
  [...results].map(([name, both]) => [
    name,
    ...both.map((runs) =>
      spread(
        runs.map(({ fps }) => fps),
        1,
      ),
    ),
    Math.max(...both.flat().map(({ made }) => made)),
  ]),
);
