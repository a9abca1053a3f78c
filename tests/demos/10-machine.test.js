import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { island } from '../../demos/10-machine/lesson.ts';

function after(...labels) {
  const game = simulate(island(), { shared: { berries: 0 } });
  for (const label of labels) {
    game.click(new RegExp(`^\\d ${label}`));
    game.wait(0.6);
  }
  return game;
}

test('picked berries stay picked', () => {
  assert.is(after('Forest', 'Pick', 'Pick', 'Camp', 'Forest').texts[0], 'Forest: 5 left');
});

test('the bag closes to the place where it was opened', () => {
  assert.equal(
    [after('Bag', 'Close').stack, after('Forest', 'Bag', 'Close').stack],
    [['camp'], ['forest']],
  );
});

test('sleeping ends the game', () => {
  assert.ok(after('Sleep').ended);
});

test.run();
