import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate, type Simulation } from 'scenelet/testing';
import { landing, title } from './lesson.ts';

const shows = (words: string) => (game: Simulation) => game.texts.join().includes(words);

test('rowing reaches the heron, with a pause on the way', () => {
  const game = simulate(title());
  game.press('Space');
  game.press('Escape');
  assert.ok(game.texts.includes('Paused'));
  for (let i = 0; i < 14; i++) game.press('Space');
  game.until(shows('heron'), 5);
  assert.is(game.stack.length, 1);
});

const ENDINGS = { 'Yes, Yes': 'bows', 'Yes, No': 'sniffs', No: 'flaps' };
for (const [answers, ending] of Object.entries(ENDINGS)) {
  test(`${answers} has its own ending, and the title follows`, () => {
    const game = simulate(landing());
    game.until(shows('Pay it'));
    for (const answer of answers.split(', ')) game.click(answer);
    assert.match(game.texts.join(), ending);
    game.until(shows('The Ferry'), 3);
  });
}

test('a player who keeps rowing does not answer by accident', () => {
  const game = simulate(landing());
  for (let i = 0; i < 12; i++) {
    game.press('Space');
    game.wait(0.2);
  }
  assert.equal(game.texts, ['A heron blocks the jetty.']);
  game.until(shows('Pay it'), 1);
});

test.run();
