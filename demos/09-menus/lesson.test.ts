import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { title } from './lesson.ts';

const start = () => simulate(title(), { shared: { options: { fish: 6, night: false } } });

test('the options open from the title, change shared, and close to the title', () => {
  const game = start();
  game.click('Options');
  game.hold('ArrowLeft', 3);
  game.click('Light: day');
  game.click('Done');
  assert.equal([game.shared.options, game.stack], [{ fish: 1, night: true }, ['title']]);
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
