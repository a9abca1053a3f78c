import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyDown, nameOf, simulate } from 'scenelet/testing';
import { result, round } from './lesson.ts';

// One scene: call it, and look at what it drew and what it returned.
test('a press on the green starts the next round', () => {
  const next = round(1)(fakeContext(), [keyDown('Space')], 1.5, { wins: 0 });
  assert.is(nameOf(next), 'round 2');
});

test('a press too early is a miss', () => {
  const next = round(1)(fakeContext(), [keyDown('Space')], 0.5, { wins: 0 });
  assert.is(nameOf(next), 'result');
});

test('the result shows the wins', () => {
  const ctx = fakeContext();
  result('Missed')(ctx, [], 0, { wins: 4 });
  assert.ok(ctx.texts.includes('Wins: 4'));
});

// The whole game: `simulate` is `run` with no browser, and with time in the test's hands.
test('three hits win', () => {
  const game = simulate(round(1), { shared: { wins: 0 } });
  for (let hits = 0; hits < 3; hits++) {
    // `locals` is the state that the top scene shows through `named`.
    game.until(() => game.locals.needle > 390);
    game.press('Space');
  }
  assert.ok(game.texts.includes('You win'));
  assert.is(game.shared.wins, 1);
});

test.run();
