// These tests play the game in Node. Time moves only when a test says so.
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { defaults, title } from '../src/scenes.ts';

/** Starts a game, and clicks Play. The level is then fading in. */
function play(best = 0) {
  // The game saves to a Map, so a value that cannot be saved fails the test.
  const saves = new Map<string, string>();
  const storage = { getItem: saves.get.bind(saves), setItem: saves.set.bind(saves) };
  const { shared, saving } = persist('test', { ...defaults, best }, { storage });
  const game = simulate(title(), { width: 360, height: 360, shared, plugins: [saving] });
  game.click('Play');
  return game;
}

test('the ship catches the gold that is ahead of it', () => {
  const game = play();
  // `game.locals` is the level's orbit, which `named` shows.
  game.until(() => game.locals.score === 1, 2);
  assert.is(game.shared.best, 1);
});

for (const code of ['Space', 'Pointer', 'PadA'] as const) {
  test(`${code} turns the ship`, () => {
    const game = play();
    game.wait(0.5); // A fade drops presses, and only `click` waits for it.
    const { angle } = game.locals.ship;
    game.press(code);
    assert.ok(game.locals.ship.angle < angle);
  });
}

test('nothing moves during a pause', () => {
  const game = play();
  const orbit = game.locals;
  game.click('Pause');
  const { angle } = orbit.ship;
  game.wait(10);
  assert.equal([game.stack, orbit.ship.angle], [['level', 'pause'], angle]);
  game.click('Resume');
  assert.equal(game.stack, ['level']);
});

test('a flare ends the game, and a lower score leaves the best one', () => {
  const game = play(1000);
  game.until(() => /You caught \d+/.test(game.texts.join()), 300);
  assert.ok(game.texts.includes('Best: 1000'));
});

test.run();
