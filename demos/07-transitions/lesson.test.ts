import { test } from 'uvu';
import * as assert from 'uvu/assert';
import type { KeyCode } from 'scenelet';
import { fakeContext, keyDown, nameOf, simulate } from 'scenelet/testing';
import { valley } from './lesson.ts';

const moveAfter = (code: KeyCode) => nameOf(valley(1)(fakeContext(), [keyDown(code)], 0, {}));

test('each key travels its own way', () => {
  assert.is(moveAfter('Digit1'), 'fade(valley)');
  assert.is(moveAfter('Digit2'), 'crossfade(valley)');
  assert.is(moveAfter('Digit3'), 'slide(valley)');
  assert.is(moveAfter('Digit4'), 'transition(valley)');
});

test('mashing cannot skip a valley', () => {
  const game = simulate(valley(1));
  game.click({ x: 700, y: 540 }); // The last choice.
  for (let i = 0; i < 10; i++) game.press('Digit2');
  game.wait(2);
  assert.is(game.texts[0], 'Valley 2');
});

test.run();
