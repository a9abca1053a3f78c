import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { title, tunnel, type Renderer } from './lesson.ts';

/** Starts a game whose renderer needs no WebGL, and counts what it is asked to do. */
function start(first = title()) {
  const count = { opened: 0, drawn: 0, released: 0 };
  const picture = { width: 800, height: 600 } as ImageBitmap;
  function openRenderer(): Renderer {
    count.opened++;
    return {
      draw() {
        count.drawn++;
        return picture;
      },
      release: () => count.released++,
    };
  }
  return { game: simulate(first, { shared: { openRenderer } }), count };
}

test('the title needs no renderer, and each visit to the tunnel releases its own', () => {
  const { game, count } = start();
  for (const visits of [0, 1]) {
    assert.equal([count.opened, count.released], [visits, visits]);
    game.press('Space');
    game.wait(1.1);
    game.press('Escape');
    game.click('Leave');
    game.wait(1.1);
  }
  assert.equal([count.opened, count.released, game.stack], [2, 2, ['title']]);
});

test('nothing is rendered under the pause, and the renderer is kept', () => {
  const { game, count } = start(tunnel());
  game.click('Pause');
  const { drawn } = count;
  game.wait(1);
  assert.equal(count, { opened: 1, drawn, released: 0 });
  game.press('Escape');
  assert.ok(count.drawn > drawn);
});

test('steering into a gap scores, and meeting a ring ends the streak', () => {
  const { game } = start(tunnel());
  game.hold('ArrowRight', 0.6);
  game.wait(1.5);
  assert.ok(game.texts.includes('Streak: 1'));
  game.wait(2);
  assert.ok(game.texts.includes('Streak: 0'));
});

test('a browser with no WebGL2 is told so', () => {
  const game = simulate(tunnel(), { shared: { openRenderer: () => undefined } });
  assert.ok(game.texts.includes('This browser has no WebGL2'));
});

test.run();
