import { test } from 'uvu';
import * as assert from 'uvu/assert';
import type { Events } from 'scenelet';
import { fakeContext, keyHeld, simulate } from 'scenelet/testing';
import { flight, loading } from './lesson.ts';

// Stand-ins for the files. To a fake context, anything with a size is an image.
const balloon = { width: 120, height: 160 } as ImageBitmap;
const sky = { color: 'blue', clouds: [] };

test('the wind fails once by name, and a retry starts the flight', async () => {
  // The wind has no stand-in, so its task really runs, here with no delay.
  const game = simulate(loading(0), { assets: { balloon, sky } });
  await game.settle();
  assert.match(game.texts[1] ?? '', /^wind: the weather station/);
  game.press('Space');
  await game.settle();
  assert.equal(game.stack, ['flight']);
});

/** Returns the balloon's `y` after half a second of these events. */
function balloonAfter(events: Events) {
  const ctx = fakeContext();
  flight(balloon, sky, 0)(ctx, events, 0.5, {});
  return ctx.calls.find(([method]) => method === 'drawImage')?.[3];
}

test('the balloon rises while a key is held, and sinks otherwise', () => {
  assert.is(balloonAfter([keyHeld('Space')]), 160);
  assert.is(balloonAfter([]), 275);
});

test.run();
