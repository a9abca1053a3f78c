import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { createShared, island } from './lesson.ts';

/** Returns a new game in which these buttons have been tapped. */
function after(...labels: string[]) {
  const game = simulate(island(), { shared: createShared() });
  for (const label of labels) {
    // A button's text starts with the number of its key.
    game.click(game.texts.find((text) => text.endsWith(` ${label}`)) ?? label);
    // No scene gets presses during a fade, so wait for it to end.
    game.wait(0.6);
  }
  return game;
}

test('picked berries stay picked', () => {
  const game = after('Forest', 'Pick', 'Pick', 'Camp', 'Forest');
  assert.is(game.texts[0], 'Forest: 5 left');
});

test('the bag closes to the place where it was opened', () => {
  assert.equal(after('Bag', 'Close').stack, ['camp']);
  assert.equal(after('Forest', 'Bag', 'Close').stack, ['forest']);
});

test('sleeping ends the game', () => {
  assert.ok(after('Sleep').ended);
});

test.run();
