import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clear, crossfade, nest, paragraph, pressed, push, slide } from 'scenelet';
import { fakeContext, simulate } from 'scenelet/testing';
import { realContext } from '../support/pixels.js';
import { near } from '../support/scenes.js';

/** Draws a text that is estimated at 44 by 20 pixels. */
function score(ctx, x, y, styles = {}, maxWidth) {
  Object.assign(ctx, { font: '20px sans-serif', textBaseline: 'top', ...styles });
  ctx.fillText('1234', x, y, maxWidth);
}

function areaAfter(draw) {
  const ctx = fakeContext();
  draw(ctx);
  return Object.values(ctx.drawnTexts[0].area);
}

test('an area follows the alignment, the direction, the baseline and the maximum width', () => {
  for (const [styles, x, y] of [
    [{}, 100, 100],
    [{ textAlign: 'center' }, 78, 100],
    [{ textAlign: 'right' }, 56, 100],
    [{ textAlign: 'end' }, 56, 100],
    [{ direction: 'rtl' }, 56, 100],
    [{ direction: 'rtl', textAlign: 'end' }, 100, 100],
    [{ direction: 'rtl', textAlign: 'left' }, 100, 100],
    [{ textBaseline: 'hanging' }, 100, 98],
    [{ textBaseline: 'middle' }, 100, 90],
    [{ textBaseline: 'alphabetic' }, 100, 84],
    [{ textBaseline: 'ideographic' }, 100, 80],
    [{ textBaseline: 'bottom' }, 100, 80],
  ])
    assert.equal(
      areaAfter((ctx) => score(ctx, 100, 100, styles)),
      [x, y, 44, 20],
    );
  assert.equal(
    areaAfter((ctx) => score(ctx, 100, 0, { textAlign: 'right' }, 30)),
    [70, 0, 30, 20],
  );
});

test("the transform moves an area and the clip cuts it, but the screen's edge does not", () => {
  assert.equal(
    areaAfter((ctx) => score(ctx, -10, 590)),
    [-10, 590, 44, 20],
  );
  const turned = (ctx) => (ctx.translate(100, 0), ctx.rotate(Math.PI / 2), score(ctx, 0, 0));
  assert.equal(areaAfter(turned), [80, 0, 20, 44]);
  const clipped = (ctx) => (ctx.rect(0, 0, 30, 15), ctx.clip(), score(ctx, 10, 10));
  assert.equal(areaAfter(clipped), [10, 10, 20, 5]);
});

test("an outline has the stroke's color, and a dim lowers its alpha", () => {
  const ctx = fakeContext();
  Object.assign(ctx, { strokeStyle: 'red', globalAlpha: 0.5 });
  ctx.strokeText('Hi', 50, 50);
  clear(ctx);
  const area = { x: 50, y: 42, width: 11, height: 10 };
  assert.equal(ctx.drawnTexts, [{ text: 'Hi', area, color: '#ff0000', alpha: 0.25 }]);
});

test('a paragraph has one area, with the lines that are below the screen', () => {
  const place = { x: 0, y: 560, width: 50 };
  const draw = (ctx) => paragraph(ctx, 'aaaa bbbb cccc dddd', place, { size: 20, lineHeight: 1 });
  assert.equal(areaAfter(draw), [0, 560, 44, 80]);
});

test('an area stays whole beneath an overlay and in a transition, also in a nest', () => {
  for (const host of [(scene) => scene, nest])
    for (const move of [push, crossfade]) {
      const game = simulate(
        host((ctx, events) => {
          clear(ctx);
          score(ctx, -10, 590);
          if (pressed(events)) return move(() => {});
        }),
      );
      game.press('Space');
      game.frame();
      assert.equal(game.ctx.drawnTexts[0].area, { x: -10, y: 590, width: 44, height: 20 });
    }
});

test('an area moves with a slide', () => {
  const game = simulate((ctx) => (clear(ctx), score(ctx, 400, 590), slide((on) => clear(on))));
  game.wait(0.1);
  const { x, ...rest } = game.ctx.drawnTexts[0].area;
  assert.ok(Math.abs(x - 400) > 1);
  assert.equal(rest, { y: 590, width: 44, height: 20 });
});

test('a real ctx gives the real width, and a click lands where it does without one', () => {
  const real = realContext(800, 600);
  const clicks = [];
  const scene = (ctx, events) => {
    score(ctx, 100, 100, { textBaseline: 'bottom' });
    for (const { type, x, y } of events) if (type === 'pointerdown') clicks.push([x, y]);
  };
  simulate(scene).click('1234');
  const game = simulate(scene, { ctx: real });
  game.click('1234');
  assert.equal(clicks.join(' '), '122,94 122,94');
  real.font = '20px sans-serif';
  near(game.drawnTexts[0].area.width, real.measureText('1234').width, 1e-4);
});

test.run();
