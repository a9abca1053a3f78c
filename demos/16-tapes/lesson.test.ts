import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { explore, replay } from 'scenelet/testing';
import { createShared, pier } from './lesson.ts';
// Saved from the panel after a crash in a browser.
import tape from './crash.tape.json' with { type: 'json' };

// Your test would be just `await replay(tape, pier)`, which fails until the bug is mended.
// This lesson keeps its bug, so this one expects the crash.
test('the tape crashes in a test as it did in the browser', async () => {
  const outcome = await replay(tape, pier).then(() => 'no crash', String);
  assert.match(outcome, /reduce of empty array/i);
});

// No player is needed, either: `explore` finds the bug, and the shortest way to it.
test('explore finds it in one step', async () => {
  const { failure } = await explore(pier, { shared: createShared });
  assert.equal(failure?.steps, ['click "2 Feed"']);
});

test.run();
