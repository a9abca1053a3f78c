import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  fakeContext,
  keyHeld,
  pointerAt,
  pointerDown,
  pointerTap,
  simulate,
} from 'scenelet/testing';
import { yard } from '../../demos/14-input/lesson.ts';

const createShared = () => ({ name: 'PIP', hop: 'Space' });
const playerIn = (ctx) =>
  ctx.calls.findLast(([name, , , width]) => name === 'fillRect' && width === 60).slice(1, 3);

test('keys, a stick and a finger all steer', () => {
  const places = [
    keyHeld('ArrowRight'),
    keyHeld('StickRight', 0.5),
    pointerAt(100, 540, { id: 1, down: true }),
  ].map((event) => {
    const ctx = fakeContext();
    yard()(ctx, [event], 0.5, createShared());
    return playerIn(ctx)[0];
  });
  assert.equal(places, [530, 450, 210]);
});

test('one finger steers while another hops', () => {
  const game = simulate(yard(), { shared: createShared() });
  game.frame(pointerDown(700, 540, 1), ...pointerTap(400, 540, 2));
  game.wait(0.3);
  const [x, y] = playerIn(game.ctx);
  assert.ok(x > 450 && y < 250);
});

test('a rebound key hops, and a tap cancels rebinding', () => {
  const game = simulate(yard(), { shared: createShared() });
  for (const code of ['Digit2', 'KeyJ', 'Digit2', 'Pointer', 'KeyJ']) game.press(code);
  assert.equal([game.shared.hop, playerIn(game.ctx)[1] < 380], ['KeyJ', true]);
});

test('a name can be typed or tapped', () => {
  const game = simulate(yard(), { shared: createShared() });
  for (const label of ['1 Name', 'Clear', 'A']) game.click(label);
  for (const code of ['KeyD', 'KeyX', 'Backspace', 'KeyA', 'Enter']) game.press(code);
  assert.equal([game.shared.name, game.stack], ['Ada', ['yard']]);
});

test.run();
