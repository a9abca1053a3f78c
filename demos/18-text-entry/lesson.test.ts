import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pointerDown, pointerUp, simulate } from 'scenelet/testing';
import { askName, fireworks } from './lesson.ts';

test('a name in any script ends up in the sky', () => {
  const game = simulate(askName());
  game.fill('Name', 'JOSÉ 桜');
  game.press('Enter');
  assert.not(game.texts.includes('JOSÉ 桜'));
  game.hold('Space', 0.5);
  assert.ok(game.texts.includes('JOSÉ 桜'));
});

test('a long name is cut at twelve characters, and Rename brings it back', () => {
  const game = simulate(askName());
  game.fill('Name', 'WOLFESCHLEGELSTEIN');
  game.click('Start');
  game.click('Rename');
  assert.ok(game.texts.includes('WOLFESCHLEGE'));
});

test('a firework waits for the finger to come up', () => {
  const game = simulate(fireworks('Ada'));
  game.frame(pointerDown(400, 200, 1));
  game.wait(0.5);
  assert.not(game.texts.includes('Ada'));
  game.frame(pointerUp(400, 200, 1));
  assert.ok(game.texts.includes('Ada'));
});

test('sliding off the sky cancels it', () => {
  const game = simulate(fireworks('Ada'));
  game.frame(pointerDown(400, 200, 1));
  game.frame(pointerUp(400, 550, 1));
  assert.not(game.texts.includes('Ada'));
});

test.run();
