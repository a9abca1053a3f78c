import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyHeld, simulate } from 'scenelet/testing';
import { flight, loading } from '../../demos/12-loading/lesson.ts';

const assets = { balloon: { width: 120, height: 160 }, sky: { color: 'blue', clouds: [] } };

test('the wind fails once by name, and a retry starts the flight', async () => {
  const game = simulate(loading(), { assets });
  await game.settle();
  assert.match(game.texts[1], /^wind: the weather station/);
  game.press('Space');
  await game.settle();
  assert.equal(game.stack, ['flight']);
});

test('the balloon rises while a key is held, and sinks otherwise', () => {
  const heightWith = (events) => {
    const ctx = fakeContext();
    flight(assets.balloon, assets.sky, 0)(ctx, events, 0.5, {});
    return ctx.calls.find(([name]) => name === 'drawImage')[3];
  };
  assert.equal([heightWith([keyHeld('Space')]), heightWith([])], [160, 275]);
});

test.run();
