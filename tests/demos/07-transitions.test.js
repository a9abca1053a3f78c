import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyDown, nameOf, simulate } from 'scenelet/testing';
import { valley } from '../../demos/07-transitions/lesson.ts';

test('each key travels its own way', () => {
  const ways = [1, 2, 3, 4].map((n) =>
    nameOf(valley(1)(fakeContext(), [keyDown(`Digit${n}`)], 0, {})),
  );
  assert.equal(ways, ['fade(valley)', 'crossfade(valley)', 'slide(valley)', 'transition(valley)']);
});

test('mashing cannot skip a valley', () => {
  const game = simulate(valley(1));
  game.click('4 Iris');
  for (let i = 0; i < 10; i++) game.press('Digit2');
  game.wait(2);
  assert.is(game.texts[0], 'Valley 2');
});

test.run();
