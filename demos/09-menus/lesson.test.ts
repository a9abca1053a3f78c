import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { createShared, title } from './lesson.ts';

const start = () => simulate(title(), { shared: createShared() });

test('the options open from the title, change shared, and close to the title', () => {
  const game = start();
  game.click('Options');
  game.click(`Fish: ${game.shared.options.fish}`);
  game.hold('ArrowLeft', 3);
  game.click('Light: day');
  game.click('Done');
  assert.equal(game.shared.options, { ...createShared().options, fish: 1, night: true });
  assert.equal(game.stack, ['title']);
});

test('they open from the pause menu too, and Leave empties the stack', () => {
  const game = start();
  for (const label of ['Watch', 'Pause', 'Options']) game.click(label);
  assert.equal(game.stack, ['tank', 'pause', 'options']);
  game.press('Escape');
  game.click('Leave');
  assert.equal(game.stack, ['title']);
});

test.run();
