// These tests play the game in Node. Time moves only when a test says so.
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { defaults, title } from '../src/scenes.ts';

/** Starts a game, and goes from the title to the first frame of the level. */
function play(best = 0) {
  // The game saves to a Map, so a value that cannot be saved fails the test.
  const saves = new Map<string, string>();
  const storage = { getItem: saves.get.bind(saves), setItem: saves.set.bind(saves) };
  const { shared, saving } = persist('test', { ...defaults, best }, { storage });
  const game = simulate(title(), { width: 360, height: 360, shared, plugins: [saving] });
  game.click('Play');
  game.until(() => game.texts.includes('Pause') && !game.texts.includes('Play'));
  game.wait(0.3);
  return game;
}

test('the ship catches the gold that is ahead of it', () => {
  const game = play();
  game.wait(1);
  assert.is(game.shared.best, 1);
});

for (const code of ['Space', 'Pointer', 'PadA'] as const) {
  test(`${code} turns the ship away from the gold`, () => {
    const game = play();
    game.press(code);
    game.wait(1);
    assert.is(game.shared.best, 0);
  });
}

test('nothing moves during a pause', () => {
  const game = play();
  game.press('Escape');
  game.wait(10);
  assert.equal([game.stack, game.shared.best], [['level', 'pause'], 0]);
  game.click('Resume');
  assert.equal(game.stack, ['level']);
});

test('a flare ends the game, and a lower score leaves the best one', () => {
  const game = play(1000);
  game.until(() => game.texts.includes('Best: 1000'), 300);
  assert.match(game.texts.join(), /You caught \d+/);
});

test.run();
