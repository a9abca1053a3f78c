import { test } from 'uvu';
import * as assert from 'uvu/assert';
import type { GameEvent } from 'scenelet';
import { fakeContext, keyHeld, pointerAt, pointerDown, simulate } from 'scenelet/testing';
import type { FakeContext } from 'scenelet/testing';
import { yard, type Shared } from './lesson.ts';

const start = () => simulate<Shared>(yard(), { shared: { hop: 'Space' } });

/** Returns where the last frame drew the player, which is the one box that is 60 wide. */
function playerIn(ctx: FakeContext) {
  const box = ctx.calls.find(([method, , , width]) => method === 'fillRect' && width === 60);
  return { x: Number(box?.[1]), y: Number(box?.[2]) };
}

test('keys, a stick and a finger all steer', () => {
  function xAfter(event: GameEvent) {
    const ctx = fakeContext();
    yard()(ctx, [event], 0.5, { hop: 'Space' });
    return playerIn(ctx).x;
  }
  assert.is(xAfter(keyHeld('ArrowRight')), 530);
  assert.is(xAfter(keyHeld('StickRight', 0.5)), 450);
  assert.is(xAfter(pointerAt(100, 540, { id: 1, down: true })), 210);
});

test('one finger steers while another hops, before it comes up', () => {
  const game = start();
  game.frame(pointerDown(700, 540, 1), pointerDown(400, 540, 2));
  game.wait(0.3);
  const { x, y } = playerIn(game.ctx);
  assert.ok(x > 450 && y < 250);
});

test('the player walks to a finger in the yard, but not to one on a button', () => {
  const game = start();
  game.frame(pointerDown(500, 540, 1));
  game.wait(0.5);
  assert.is(playerIn(game.ctx).x, 370);
  game.frame(pointerDown(100, 300, 2));
  game.wait(0.5);
  assert.ok(playerIn(game.ctx).x < 250);
});

test('a hop beneath the apple picks it', () => {
  const game = start();
  game.hold('ArrowRight', 0.6);
  game.hold('Space', 0.7);
  assert.ok(game.texts.includes('Apples: 1'));
});

for (const code of ['KeyJ', 'ShiftLeft', 'PadX'] as const) {
  test(`after rebinding, ${code} hops`, () => {
    const game = start();
    game.press('KeyR');
    game.press(code);
    game.press(code);
    assert.is(game.shared.hop, code);
    assert.ok(playerIn(game.ctx).y < 380);
  });
}

test('a key that steers is refused, and a tap cancels rebinding', () => {
  const game = start();
  game.click('Rebind: Space');
  game.press('ArrowLeft');
  assert.ok(game.texts.includes('ArrowLeft is taken. Press another'));
  game.press('Pointer');
  assert.equal([game.shared.hop, game.stack], ['Space', ['yard']]);
});

test.run();
