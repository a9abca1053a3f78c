import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fakeContext, keyDown, keyHeld, pointerAt, pointerDown } from 'scenelet/testing';
import { game, gameOver, title } from '../../demos/02-factories/lesson.ts';

function frame(scene, events = [], dt = 0) {
  const ctx = fakeContext(640, 480);
  const next = scene(ctx, events, dt, {});
  const [, x, y] = ctx.calls.findLast(([name]) => name === 'fillRect');
  return { next, texts: ctx.texts, player: [x + 16, y + 16] };
}

test('a key starts the game', () => {
  assert.ok(frame(frame(title(), [keyDown('Enter')]).next).texts.includes('Score: 0'));
});

test('held arrows or a finger move the player, who stays on screen', () => {
  assert.equal(frame(game(), [keyHeld('ArrowUp')], 0.5).player, [320, 110]);
  assert.equal(frame(game(), [pointerAt(0, 240, { down: true })], 0.5).player, [190, 240]);
  assert.equal(frame(game(), [keyHeld('ArrowLeft')], 5).player, [16, 240]);
});

test('the score reaches the game-over screen', () => {
  const round = game();
  frame(round, [keyHeld('ArrowRight')], 0.6);
  const { next } = frame(round, [keyHeld('ArrowUp')], 15);
  assert.ok(frame(next).texts.includes('Final score: 10'));
});

test('R starts afresh', () => {
  assert.equal(frame(frame(gameOver(50), [keyDown('KeyR')]).next).texts, ['Score: 0', 'Time: 15']);
});

test('a tap that was meant to steer does not skip the score, and a later one restarts', () => {
  const over = gameOver(50);
  assert.is(frame(over, [pointerDown(9, 9)], 0.2).next, undefined);
  assert.ok(frame(frame(over, [pointerDown(9, 9)], 1).next).texts.includes('Score: 0'));
});

test.run();
