import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { landing, title } from '../../demos/11-scripts/lesson.ts';

const shows =
  (words) =>
  ({ texts }) =>
    texts.some((text) => text.includes(words));

test('rowing reaches the heron, with a pause on the way', () => {
  const game = simulate(title());
  for (const code of ['Space', 'Escape']) game.press(code);
  assert.ok(game.texts.includes('Paused'));
  for (let i = 0; i < 14; i++) game.press('Space');
  game.until(shows('heron'), 5);
  assert.is(game.stack.length, 1);
});

test('the answer decides the ending, and the title follows', () => {
  for (const [answer, ending] of [
    ['Yes', 'Welcome'],
    ['No', 'flaps'],
  ]) {
    const game = simulate(landing());
    game.until(shows('Pay it'));
    game.click(answer);
    assert.match(game.texts[0], ending);
    game.until(shows('The Ferry'), 3);
  }
});

test.run();
