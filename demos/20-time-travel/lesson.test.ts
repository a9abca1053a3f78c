import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { createShared, ready } from './lesson.ts';

/** Plays from the start, with a jump after this many seconds. Returns the game a second later. */
function jumpAfter(seconds: number) {
  const game = simulate(ready(), { shared: createShared() });
  game.press('Space');
  game.wait(seconds);
  game.press('Space');
  game.wait(1);
  return game;
}

// Going back in time relies on this.
test('the same input leads to the same moment', () => {
  assert.equal(jumpAfter(2.2).shared, jumpAfter(2.2).shared);
});

test('a late jump trips, and an earlier one clears the fence', () => {
  assert.equal(jumpAfter(2.4).stack, ['tripped']);
  assert.equal(jumpAfter(2.2).stack, ['race']);
});

test('more jumps do not skip the result, and R starts afresh', () => {
  const game = jumpAfter(3);
  game.press('Space');
  assert.ok(game.texts.includes('Tripped at 8 m'));
  game.press('KeyR');
  assert.equal([game.stack, game.shared], [['ready'], createShared()]);
});

test.run();
