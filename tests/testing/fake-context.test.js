import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clear, text } from 'scenelet';
import { fakeContext, simulate } from 'scenelet/testing';
import { BLUE, pixel, realContext, RED } from '../support/pixels.js';
import { near, throwsA } from '../support/scenes.js';

function textsAfter(draw) {
  const ctx = fakeContext();
  text(ctx, 'old', 100, 100);
  draw(ctx);
  return ctx.texts;
}

test('calls lists each method with its arguments', () => {
  const ctx = fakeContext();
  ctx.fillRect(1, 2, 3, 4);
  ctx.stroke();
  assert.equal(ctx.calls, [['fillRect', 1, 2, 3, 4], ['stroke']]);
});

test('its transform follows a real one', () => {
  const [fake, real] = [fakeContext(), realContext()].map((ctx) => {
    ctx.setTransform(2, 0, 0, 2, 1, 1);
    ctx.translate(3, 4);
    ctx.rotate(0.5);
    ctx.save();
    ctx.resetTransform();
    ctx.restore();
    ctx.setTransform(ctx.getTransform());
    ctx.scale(2, 3);
    ctx.transform(1, 0.5, 0, 1, 7, 8);
    return ctx.getTransform();
  });
  for (const field of 'abcdef') near(fake[field], real[field], 1e-4);
});

test('styles are saved, restored and reset', () => {
  const ctx = fakeContext();
  ctx.lineWidth = 3;
  ctx.setLineDash([1, 2]);
  ctx.save();
  ctx.lineWidth = 9;
  ctx.restore();
  ctx.restore();
  assert.equal([ctx.lineWidth, ctx.getLineDash()], [3, [1, 2]]);
  ctx.reset();
  assert.equal([ctx.lineWidth, ctx.getLineDash()], [1, []]);
});

test('calls that answer give something usable', () => {
  const ctx = fakeContext();
  ctx.font = 'bold 20px serif';
  near(ctx.measureText('abcd').width, 44);
  assert.is(ctx.createImageData(ctx.createImageData(2, 2)).data.length, 16);
  ctx.createPattern(ctx.canvas, 'repeat').setTransform();
  assert.not(ctx.isContextLost());
  assert.ok(ctx.getContextAttributes().alpha);
  assert.is(ctx.canvas.getContext('2d'), ctx);
});

const gradient = (ctx, color) => {
  ctx.fillStyle = ctx.createLinearGradient(0, 0, 0, 600);
  ctx.fillStyle.addColorStop(0, color);
  ctx.fillRect(0, 0, 800, 600);
};

test('text is gone once it is painted over or erased', () => {
  for (const draw of [
    (ctx) => clear(ctx),
    (ctx) => clear(ctx, 'rgb(1, 2, 3)'),
    (ctx) => ctx.clearRect(50, 50, 100, 100),
    (ctx) => ctx.reset(),
    (ctx) => (ctx.roundRect(50, 50, 100, 100, 5), ctx.fill()),
    (ctx) => ctx.drawImage({ width: 800, height: 600 }, 0, 0),
    (ctx) => gradient(ctx, 'red'),
    (ctx) => Array.from({ length: 9 }, () => clear(ctx, '#0008')),
    (ctx) => ((ctx.globalCompositeOperation = 'copy'), ctx.fillRect(0, 0, 1, 1)),
  ]) {
    assert.equal(textsAfter(draw), [], String(draw));
  }
});

test('text stays under a dim, a sprite, a clipped clear or a fill elsewhere', () => {
  for (const draw of [
    ...['#0008', '#00000080', 'rgba(0, 0, 0, 0.5)', 'hsl(0 0% 0% / 50%)', 'transparent'].map(
      (dim) => (ctx) => clear(ctx, dim),
    ),
    (ctx) => ((ctx.globalAlpha = 0.5), clear(ctx)),
    (ctx) => gradient(ctx, '#0000'),
    (ctx) => ctx.drawImage({ width: 200, height: 200 }, 0, 0),
    (ctx) => (ctx.rect(400, 0, 400, 600), ctx.clip(), clear(ctx)),
    (ctx) => ctx.fillRect(0, 200, 800, 400),
  ]) {
    assert.equal(textsAfter(draw), ['old'], String(draw));
  }
});

test('text that is off screen or invisible is not listed, and an outline is listed once', () => {
  const ctx = fakeContext();
  text(ctx, 'beyond', 900, 100);
  ctx.textAlign = 'right';
  ctx.textBaseline = 'top';
  ctx.strokeText('outlined', 50, 50);
  ctx.fillText('outlined', 50, 50);
  ctx.globalAlpha = 0;
  text(ctx, 'invisible', 100, 100);
  assert.equal(ctx.texts, ['outlined']);
});

test('text on the same spot replaces the old, unless a dim lies between', () => {
  assert.equal(
    textsAfter((ctx) => text(ctx, 'new', 100, 100)),
    ['new'],
  );
  assert.equal(
    textsAfter((ctx) => (clear(ctx, '#0008'), text(ctx, 'new', 100, 100))),
    ['old', 'new'],
  );
});

test('a scene that never clears keeps its latest 1,000 texts', () => {
  const ctx = fakeContext();
  for (let i = 0; i < 1100; i++) text(ctx, i, i / 2, 100);
  assert.equal([ctx.texts.length, ctx.texts[0]], [1000, '100']);
});

test('a bad size is a RangeError', () => {
  throwsA(RangeError, 'fakeContext() needs a finite height above 0, not 0', () =>
    fakeContext(10, 0),
  );
});

test('text in a gradient, or in a font that is not sized in pixels, is listed', () => {
  const ctx = fakeContext();
  ctx.font = '2em serif';
  ctx.fillStyle = ctx.createLinearGradient(0, 0, 9, 9);
  ctx.fillText('shiny', 50, 50);
  assert.equal([ctx.texts, ctx.measureText('ab').width], [['shiny'], 11]);
});

test('what only pixels could answer asks for a real ctx', () => {
  for (const ask of [
    (ctx) => ctx.isPointInPath(1, 1),
    (ctx) => ctx.isPointInStroke(1, 1),
    (ctx) => ctx.getImageData(0, 0, 1, 1),
    (ctx) => ctx.canvas.toDataURL(),
  ]) {
    assert.throws(() => ask(fakeContext()), /Pass a real ctx/);
    simulate((ctx) => void ask(ctx), { ctx: realContext() });
  }
});

test('mistakes throw as in a browser, with a real ctx too', () => {
  for (const [name, draw] of [
    ['IndexSizeError', (ctx) => ctx.arc(0, 0, -1, 0, 1)],
    ['RangeError', (ctx) => ctx.roundRect(0, 0, 9, 9, -1)],
    ['TypeError', (ctx) => ctx.createLinearGradient(0, 0, NaN, 0)],
    ['IndexSizeError', (ctx) => ctx.createLinearGradient(0, 0, 1, 0).addColorStop(1.01, 'red')],
    ['SyntaxError', (ctx) => ctx.createLinearGradient(0, 0, 1, 0).addColorStop(1, 'rgb(NaN,0,0)')],
    ['TypeError', (ctx) => (clear(ctx), ctx.drawImage(undefined, 0, 0))],
    ['TypeError', (ctx) => ctx.drawImage(ctx, 0, 0)],
    ['IndexSizeError', (ctx) => ctx.getImageData(0, 0, 0, 1)],
  ]) {
    for (const ctx of [undefined, realContext()])
      assert.throws(
        () => simulate((on) => void draw(on), { ctx }),
        (error) => error.name === name,
        String(draw),
      );
  }
});

test('a real ctx skips stand-ins and what a browser ignores, and paints the rest', () => {
  const ship = { width: 40, height: 40 };
  const scene = (ctx) => {
    ctx.fillStyle = ctx.createLinearGradient(0, 0, 9, 0);
    ctx.fillStyle.addColorStop(0, 'red');
    ctx.fillStyle = 'reed';
    ctx.translate(NaN, 0);
    ctx.roundRect(0, 0, 40, 40, 2);
    ctx.fill();
    ctx.drawImage(ship, 0, 0);
    ctx.fillStyle = ctx.createPattern(ship, 'repeat');
    ctx.fillRect(0, 0, 40, 40);
    const tile = realContext(1, 1);
    clear(tile, 'blue');
    ctx.fillStyle = ctx.createPattern(tile.canvas, null);
    ctx.fillStyle.setTransform({ a: 2 });
    ctx.fillRect(0, 0, 9, 9);
  };
  const { ctx } = simulate(scene, { ctx: realContext() });
  assert.equal([pixel(ctx), pixel(ctx, 4, 4)], [RED, BLUE]);
});

test('text that a browser would not show is not listed', () => {
  const ctx = fakeContext();
  text(ctx, 'nowhere', NaN, 100);
  text(ctx, 'no room', 100, 100, { maxWidth: 0 });
  text(ctx, 'clear', 100, 100, { color: 'transparent' });
  assert.equal(ctx.texts, []);
  assert.equal(
    textsAfter(({ canvas }) => (canvas.width = 800)),
    [],
  );
});

test('the transform can be inverted, to take a point back', () => {
  const ctx = fakeContext();
  ctx.translate(10, 20);
  ctx.scale(2, 4);
  const { x, y } = ctx.getTransform().inverse().transformPoint({ x: 12, y: 28 });
  assert.equal([x, y], [1, 2]);
  ctx.setTransform(ctx.getTransform().invertSelf().translate(10, 20).scale(2, 4).rotate(0));
  assert.ok(ctx.getTransform().isIdentity);
});

test.run();
