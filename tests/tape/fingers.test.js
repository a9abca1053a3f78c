// builds: default production
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pointerDown, pointerUp, replay } from 'scenelet/testing';
import { createShared, road } from '../support/steered-game.js';
import { startTaping } from '../support/taping.js';

const stored = readFileSync('tests/fixtures/tape-format-2-fingers.json', 'utf8');
const END = { walked: 20, charged: 21, shots: 5, waves: 2 };

function tapWave(frame) {
  frame(pointerDown(700, 40, 1));
  for (let i = 0; i < 12; i++) frame();
  frame(pointerUp(700, 40, 1));
}

test('on a tape of 0.3.0 a finger on a button still steers, and after it none does', async () => {
  const game = await replay(stored, road);
  assert.equal([game.shared, game.stack, game.drift], [END, ['road'], undefined]);
  tapWave(game.frame);
  assert.equal(game.shared, { ...END, waves: 3 });
});

test('a new tape replays with the finger kept by its button', async () => {
  const { game, frame, text } = startTaping(road, { shared: createShared() });
  frame();
  tapWave(frame);
  const tape = text();
  game.stop();
  const { shared, drift } = await replay(tape, road);
  assert.equal([shared, drift], [{ ...createShared(), waves: 1 }, undefined]);
});

test('a count of old frames that is no frame of the tape is refused', async () => {
  for (const oldFingers of [-1, 1.5, 60, 'all', null]) {
    const error = await replay({ ...JSON.parse(stored), oldFingers }, road).catch(
      (thrown) => thrown,
    );
    assert.match(error.message, 'oldFingers');
  }
});

test.run();
