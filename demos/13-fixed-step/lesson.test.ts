import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate, type Simulation } from 'scenelet/testing';
import { bounce } from './lesson.ts';

/** Returns the `y` of the left ball and of the right one, as the last frame drew them. */
const ballsIn = (game: Simulation) =>
  game.ctx.calls.filter(([method]) => method === 'arc').map(([, , y]) => y);

test('the ball takes the same path on every display', () => {
  const heights = [30, 60, 144].map((fps) => {
    const game = simulate(bounce(), { fps });
    game.wait(2.54);
    return ballsIn(game)[0];
  });
  assert.is(new Set(heights).size, 1);
});

test('the left ball moves ten times a second, and the right one on every frame', () => {
  const game = simulate(bounce());
  game.wait(0.2);
  const lefts = new Set();
  const rights = new Set();
  for (let i = 0; i < 30; i++) {
    game.frame();
    const [left, right] = ballsIn(game);
    lefts.add(left);
    rights.add(right);
  }
  assert.equal([lefts.size, rights.size], [6, 30]);
});

test.run();
