import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate, type Simulation } from 'scenelet/testing';
import { arcade, mash, reflex } from './lesson.ts';

const shows = (words: string) => (game: Simulation) => game.texts.includes(words);
const PROMPT = 'Press any key, or tap';

test("a mini-game's points become tickets, under a bar that is always there", () => {
  const game = simulate(arcade(), { shared: { tickets: 5 } });
  function playUntil(words: string) {
    game.until(({ texts }) => {
      assert.match(texts.at(-1) ?? '', 'Tickets');
      return texts.includes(words);
    });
  }
  game.click('Balloon');
  game.wait(0.6);
  for (let i = 0; i < 3; i++) game.press('Space');
  playUntil('3 points');
  playUntil(PROMPT);
  game.press('Space');
  playUntil('Arcade');
  assert.equal([game.shared.tickets, game.stack], [8, ['hall']]);
});

test('a player who keeps mashing still sees the score', () => {
  const game = simulate(mash(), { shared: { points: 0 } });
  // The game lasts four seconds, and this goes on for over nine.
  for (let i = 0; i < 40; i++) {
    game.press('Space');
    game.wait(0.2);
  }
  assert.ok(game.texts.includes(`${game.shared.points} points`));
  assert.not(game.ended);
});

test('a mini-game runs alone, and a quick press scores', () => {
  const game = simulate(reflex(), { shared: { points: 0 } });
  game.until(shows('Now!'));
  game.press('Space');
  game.until(shows(PROMPT));
  game.press('Space');
  assert.ok(game.ended);
  assert.ok(game.shared.points >= 38 && game.shared.points <= 40);
});

test('a false start scores nothing', () => {
  const game = simulate(reflex(), { shared: { points: 0 } });
  game.press('Space');
  game.until(shows(PROMPT));
  game.press('Space');
  assert.equal([game.ended, game.shared.points], [true, 0]);
});

test.run();
