import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { island } from './lesson.ts';

/** Returns a new game in which these buttons have been tapped. */
function after(...labels: string[]) {
  const game = simulate(island(), { shared: { berries: 0 } });
  for (const label of labels) {
    game.click(label);
    // No scene gets presses during a fade, so wait for it to end.
    game.wait(0.6);
  }
  return game;
}

test('picked berries stay picked', () => {
  const game = after('1 Forest', '3 Pick', '3 Pick', '1 Camp', '1 Forest');
  assert.is(game.texts[0], 'Forest: 5 left');
});

test('the bag closes to the place where it was opened', () => {
  assert.equal(after('2 Bag', '1 Close').stack, ['camp']);
  assert.equal(after('1 Forest', '2 Bag', '1 Close').stack, ['forest']);
});

test('sleeping ends the game', () => {
  assert.ok(after('3 Sleep').ended);
});

test.run();
