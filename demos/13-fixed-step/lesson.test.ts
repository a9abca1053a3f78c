import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate, type Simulation } from 'scenelet/testing';
import { bounce, HZ } from './lesson.ts';

/** Returns the `y` of the left ball and of the right one, as the last frame drew them. */
const ballsIn = (game: Simulation) =>
  game.ctx.calls.filter(([method]) => method === 'arc').map(([, , y]) => y);

test('the ball takes the same path on every display', () => {
  const heights = [30, 60, 144].map((fps) => {
    const game = simulate(bounce(), { fps });
    // Each of these displays ends a frame at this very moment.
    game.wait(13 / 6);
    return ballsIn(game)[0];
  });
  assert.is(new Set(heights).size, 1);
});

test('the left ball moves HZ times a second, and the right one on every frame', () => {
  const game = simulate(bounce(), { fps: 60 });
  game.wait(0.35);
  const moves = { left: 0, right: 0 };
  for (let i = 0; i < 60; i++) {
    const [leftBefore, rightBefore] = ballsIn(game);
    game.frame();
    const [left, right] = ballsIn(game);
    if (left !== leftBefore) moves.left++;
    if (right !== rightBefore) moves.right++;
  }
  assert.equal(moves, { left: HZ, right: 60 });
});

test('Pause stops the balls, and does not kick them', () => {
  const game = simulate(bounce());
  game.click('Pause');
  const [y] = ballsIn(game);
  game.wait(1);
  assert.ok(game.texts.includes('Pause') && game.texts.includes('Paused'));
  assert.is(ballsIn(game)[0], y);
  game.click('Resume');
  game.wait(0.3);
  assert.ok(Number(ballsIn(game)[0]) > Number(y));
});

test.run();
