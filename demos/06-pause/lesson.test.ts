import { test } from 'uvu';
import * as assert from 'uvu/assert';
import type { GameEvent } from 'scenelet';
import { fakeContext, keyDown, nameOf, pointerDown, simulate } from 'scenelet/testing';
import { play } from './lesson.ts';

// A move is a value, so a test can look at it without making it.
const moveAfter = (event: GameEvent) => nameOf(play()(fakeContext(), [event], 0, {}));

test('P, the corner or leaving the tab pauses', () => {
  assert.is(moveAfter(keyDown('KeyP')), 'push(pause)');
  assert.is(moveAfter(pointerDown(720, 50)), 'push(pause)');
  assert.is(moveAfter({ type: 'blur' }), 'push(pause)');
});

test('a tap elsewhere does not pause', () => {
  assert.is(moveAfter(pointerDown(400, 300)), undefined);
});

test('the game is frozen beneath the pause, and then goes on', () => {
  const game = simulate(play());
  game.press('KeyP');
  game.wait(5);
  assert.equal(game.texts.slice(0, 3), ['Stars: 0', 'Pause', 'Paused']);
  game.press('Space');
  game.wait(1);
  assert.equal(game.texts, ['Stars: 1', 'Pause']);
});

test.run();
