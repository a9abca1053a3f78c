import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clear, sizeOf, text } from 'scenelet';
import { fakeContext, simulate } from 'scenelet/testing';
import { BLACK, CLEAR, pixel, realContext, RED } from './support/pixels.js';

test('clear fills the whole screen under any transform, black by default', () => {
  const ctx = realContext();
  ctx.translate(30, 30);
  ctx.rotate(1);
  clear(ctx);
  assert.equal([pixel(ctx, 0, 0), pixel(ctx, 39, 39)], [BLACK, BLACK]);
});

test('text is white and centered by default, and takes a number and a style', () => {
  const ctx = fakeContext();
  const drawn = [];
  ctx.fillText = (value) => drawn.push([value, ctx.font, ctx.fillStyle, ctx.textAlign]);
  text(ctx, 0, 1, 2);
  text(ctx, 'a', 1, 2, { size: 9, color: 'red', align: 'left', font: 'serif', bold: true });
  assert.equal(drawn, [
    ['0', '24px sans-serif', '#ffffff', 'center'],
    ['a', 'bold 9px serif', '#ff0000', 'left'],
  ]);
});

test("clear, text and sizeOf leave the context's state alone", () => {
  const ctx = fakeContext(320, 180);
  ctx.translate(5, 0);
  clear(ctx, 'red');
  text(ctx, 'a', 1, 2);
  assert.equal(sizeOf(ctx), { width: 320, height: 180 });
  assert.equal([ctx.fillStyle, ctx.font, ctx.getTransform().e], ['#000000', '10px sans-serif', 5]);
});

const SLOPPY = {
  'a save left open': (ctx) => (ctx.translate(10, 0), ctx.save()),
  'a restore too many': (ctx) => (ctx.restore(), ctx.translate(10, 0)),
  'many restores, then saves': (ctx) => {
    for (let i = 0; i < 50; i++) ctx.restore();
    ctx.translate(10, 0);
    for (let i = 0; i < 2000; i++) ctx.save();
  },
  'a clip, styles and an unfinished path': (ctx) => {
    ctx.rect(30, 30, 10, 10);
    ctx.clip();
    ctx.globalAlpha = 0;
  },
};
for (const [fault, sloppy] of Object.entries(SLOPPY)) {
  test(`${fault} does not reach the next call`, () => {
    const ctx = realContext();
    const game = simulate(
      (c) => {
        c.clearRect(0, 0, 40, 40);
        c.fillStyle = 'red';
        c.rect(0, 0, 2, 2);
        c.fill();
        sloppy(c);
      },
      { ctx },
    );
    game.wait(0.1);
    assert.equal([pixel(ctx, 0, 0), pixel(ctx, 11, 0), pixel(ctx, 35, 35)], [RED, CLEAR, CLEAR]);
  });
}

test('a scene finds the picture that it left', () => {
  const ctx = realContext();
  simulate((c, _events, dt) => void (dt || clear(c, 'red')), { ctx }).wait(1);
  assert.equal(pixel(ctx), RED);
});

test('reset() clears the pixels and the state, and leaves the next scene the defaults', () => {
  const ctx = realContext();
  const seen = [];
  const look = (c) => void seen.push([pixel(c, 39, 39), c.lineWidth, c.getTransform().e]);
  simulate(
    (c) => {
      clear(c);
      c.lineWidth = 5;
      c.rect(0, 0, 1, 1);
      c.clip();
      c.save();
      c.reset();
      look(c);
      c.translate(10, 0);
      return look;
    },
    { ctx },
  ).frame();
  assert.equal(seen, [
    [CLEAR, 1, 0],
    [CLEAR, 1, 0],
  ]);
});

test.run();
