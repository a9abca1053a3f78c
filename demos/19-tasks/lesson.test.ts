import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simulate } from 'scenelet/testing';
import { radio, type Riddle } from './lesson.ts';

const riddle: Riddle = { question: 'What has a bed, but never sleeps?', answer: 'The sea' };

// A stand-in in `assets` takes the place of the task with its name, so nothing is fetched.
test('the scene is busy, then shows the riddle, and later its answer', async () => {
  const game = simulate(radio(), { assets: { riddle } });
  game.click('1 Call');
  assert.ok(game.texts.includes('Calling…'));
  await game.settle();
  assert.match(game.texts.join(), riddle.question);
  assert.not.match(game.texts.join(), riddle.answer);
  game.wait(5.1);
  assert.match(game.texts.join(), riddle.answer);
});

test('the scene takes input while it waits', () => {
  const game = simulate(radio(), { assets: { riddle } });
  game.press('Digit1');
  game.press('Digit2');
  assert.ok(game.texts.includes('Calling…') && game.texts.includes('2 Mend the line'));
});

// An `Error` as the stand-in makes the task fail.
test('a failure shows its cause, and the player can try again', async () => {
  const game = simulate(radio(), { assets: { riddle: new Error('offline') } });
  game.click('1 Call');
  await game.settle();
  assert.match(game.texts.join(), 'offline');
  game.click('1 Try again');
  assert.ok(game.texts.includes('Calling…'));
});

test.run();
