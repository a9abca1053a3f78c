import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyDown, nameOf, pointerDown, simulate } from 'scenelet/testing';
import { play } from '../../demos/06-pause/lesson.ts';

test('P, the corner or leaving the tab pauses, and another tap does not', () => {
  const results = [
    keyDown('KeyP'),
    pointerDown(720, 50),
    { type: 'blur' },
    pointerDown(400, 300),
  ].map((event) => nameOf(play()(fakeContext(), [event], 0, {})));
  assert.equal(results, ['push(pause)', 'push(pause)', 'push(pause)', undefined]);
});

test('the game is frozen beneath the pause, and then goes on', () => {
  const game = simulate(play());
  game.press('KeyP');
  game.wait(5);
  assert.equal(game.texts, ['Stars: 0', 'Pause', 'Paused', 'Press any key, or tap']);
  game.press('Space');
  game.wait(1);
  assert.equal(game.texts, ['Stars: 1', 'Pause']);
});

test.run();
