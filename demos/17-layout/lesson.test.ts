import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { lawn, layoutOf } from './lesson.ts';

const UPRIGHT = { width: 360, height: 780 };
const SIDEWAYS = { width: 640, height: 360 };

test('an upright phone has two columns, and a sideways one has three', () => {
  const columnsAt = (size: typeof UPRIGHT) => new Set(layoutOf(size).holes.map(({ x }) => x)).size;
  assert.equal([columnsAt(UPRIGHT), columnsAt(SIDEWAYS)], [2, 3]);
});

test('every hole is on screen, clear of the sign, and large enough for a thumb', () => {
  for (const size of [
    UPRIGHT,
    SIDEWAYS,
    { width: 780, height: 360 },
    { width: 360, height: 360 },
    { width: 361, height: 360 },
  ]) {
    const { sign, holes } = layoutOf(size);
    for (const { x, y, width, height } of holes) {
      assert.ok(Math.round(x + width) <= size.width && Math.round(y + height) <= size.height);
      assert.ok(x >= sign.width || y >= sign.height);
      assert.ok(Math.min(width, height) >= 44);
    }
  }
});

// The first mole is in hole 2.
test('after the phone turns, a tap finds the mole in its new place', () => {
  const game = simulate(lawn(), UPRIGHT);
  game.resize(SIDEWAYS.width, SIDEWAYS.height);
  game.click({ x: 405, y: 90 });
  assert.ok(game.texts.includes('Streak: 1'));
});

test('a number hits too, and a mole that gets away ends the streak', () => {
  const game = simulate(lawn(), UPRIGHT);
  game.press('Digit2');
  assert.ok(game.texts.includes('Streak: 1'));
  game.wait(2);
  assert.ok(game.texts.includes('Streak: 0'));
});

test.run();
