// Checks of pixels that every browser must pass. Each takes a fresh test page.
import * as assert from 'uvu/assert';
import { near } from './scenes.js';

const nearPixel = (actual, expected) => expected.forEach((value, i) => near(actual[i], value, 2));

export async function checkOverlay(page) {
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
}

export async function checkTransitions(page) {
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
}
