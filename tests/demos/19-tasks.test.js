// The lesson's own tests use stand-ins. This one runs its real work, on its real file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { radio } from '../../demos/19-tasks/lesson.ts';

const riddles = JSON.parse(readFileSync('demos/19-tasks/assets/riddles.json', 'utf8'));

test('a cut line really fails, and a retry gets the riddle that was missed', async () => {
  const asked = [];
  globalThis.fetch = async (url) => {
    asked.push(url);
    const file = join('demos/19-tasks', url);
    return existsSync(file) ? new Response(readFileSync(file)) : new Response('', { status: 404 });
  };
  const game = simulate(radio());
  async function after(...codes) {
    for (const code of codes) game.press(code);
    await game.settle();
    return game.texts.join();
  }
  // The second press comes while the first call is busy.
  assert.match(await after('Digit1', 'Digit1'), riddles[0].question);
  assert.match(await after('Digit2', 'Digit1'), 'status 404');
  assert.match(await after('Digit2', 'Digit1'), riddles[1].question);
  assert.is(asked.length, 3);
});

test.run();
