import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { bounce } from '../../demos/13-fixed-step/lesson.ts';

const ballsIn = (game) => game.ctx.calls.filter(([name]) => name === 'arc').map((call) => call[2]);

test('the ball takes the same path on every display', () => {
  const heights = [30, 60, 144].map((fps) => {
    const game = simulate(bounce(), { fps });
    game.wait(2.5 + 0.04);
    return ballsIn(game)[0];
  });
  assert.is(new Set(heights).size, 1);
});

test('the left ball moves ten times a second, and the right one on every frame', () => {
  const game = simulate(bounce());
  game.wait(0.2);
  const frames = Array.from({ length: 30 }, () => (game.frame(), ballsIn(game)));
  const places = (side) => new Set(frames.map((balls) => balls[side])).size;
  assert.equal([places(0), places(1)], [6, 30]);
});

test.run();
