import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keyDown, simulate } from 'scenelet/testing';
import { Juggle, title } from './lesson.ts';

// The rules are all in `update`, so they can be tested with no context.
function kicksAt(y: number, speed: number): number {
  const juggle = Object.assign(new Juggle(), { y, speed });
  juggle.update([keyDown('Space')], 0);
  return juggle.kicks;
}

test('a kick counts on a low, falling ball', () => {
  assert.is(kicksAt(420, 100), 1);
});

test('a kick misses a high ball, and a rising one', () => {
  assert.is(kicksAt(200, 100), 0);
  assert.is(kicksAt(420, -100), 0);
});

test('a dropped ball goes back to the title with the kicks', () => {
  const game = simulate(title());
  game.press('Space');
  game.wait(1);
  game.press('Space');
  game.until(({ texts }) => texts.includes('Keep it up'));
  assert.ok(game.texts.includes('Kicks: 1'));
});

test('a late kick does not skip the score', () => {
  const game = simulate(title(7));
  game.press('Space');
  game.wait(1);
  assert.ok(game.texts.includes('Kicks: 7'));
  game.press('Space');
  assert.ok(game.texts.includes('Kick here'));
});

test.run();
