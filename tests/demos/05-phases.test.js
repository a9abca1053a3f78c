import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keyDown, simulate } from 'scenelet/testing';
import { Juggle, title } from '../../demos/05-phases/lesson.ts';

test('a kick counts only on a low, falling ball', () => {
  for (const [y, speed, kicks] of [
    [200, 100, 0],
    [420, -100, 0],
    [420, 100, 1],
  ]) {
    const juggle = Object.assign(new Juggle(), { y, speed });
    juggle.update([keyDown('Space')], 0);
    assert.is(juggle.kicks, kicks);
  }
});

test('a dropped ball goes back to the title with the kicks', () => {
  const game = simulate(title());
  game.press('Space');
  game.wait(1);
  game.press('Space');
  game.until(({ texts }) => texts.includes('Keep it up'));
  assert.ok(game.texts.includes('Kicks: 1'));
});

test.run();
