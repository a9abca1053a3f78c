import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { title } from '../../demos/08-hooks/lesson.ts';

test('the music starts, pauses, resumes and stops with its scene', () => {
  const heard = [];
  const music = Object.fromEntries(
    ['start', 'pause', 'resume', 'stop'].map((name) => [name, () => heard.push(name)]),
  );
  const game = simulate(title(), { shared: { music } });
  for (let i = 0; i < 3; i++) game.press('Space');
  game.click('Leave');
  assert.equal([heard, game.stack], [['start', 'pause', 'resume', 'stop'], ['title']]);
});

test.run();
