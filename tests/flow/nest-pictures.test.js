import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clear, crossfade, fade, nest, phases, pop, push, slide } from 'scenelet';
import { simulate } from 'scenelet/testing';
import { BLUE, pixel, realContext, RED } from '../support/pixels.js';
import { near } from '../support/scenes.js';

const fills = (color) => (ctx) => clear(ctx, color);
const dims = fills('rgba(0, 0, 0, 0.5)');
const WHITE = [255, 255, 255, 255];
const start = (scene) => simulate(scene, { ctx: realContext(), fps: 10 });

/** Scenes that draw, and return what `orders` holds. */
function cast() {
  const orders = [];
  return {
    orders,
    plain: (draw) => (ctx) => (draw(ctx), orders.shift()),
    phased: (draw) => phases({ update: () => orders.shift(), draw }),
  };
}
function staysAt(game, red) {
  for (let i = 0; i < 8; i++) {
    game.frame();
    near(pixel(game.ctx)[0], red, 2);
    near(pixel(game.ctx)[3], 255, 2);
  }
}

const BENEATH = {
  'a covered scene': (inner) => (ctx) => (clear(ctx, 'red'), push(inner)),
  'covered phases': (inner) => phases({ update: () => push(inner), draw: fills('red') }),
  "a wrapper's backdrop":
    (inner) =>
    (ctx, ...rest) => (clear(ctx, 'red'), inner(ctx, ...rest)),
};
for (const [name, over] of Object.entries(BENEATH)) {
  test(`overlays and transitions in a nest over ${name} dim it once each`, () => {
    for (const kind of ['plain', 'phased']) {
      for (const nested of [nest, (scene) => nest(nest(scene))]) {
        const { orders, [kind]: make } = cast();
        const game = start(over(nested(make(dims))));
        staysAt(game, 127);
        orders.push(crossfade(make(dims)));
        staysAt(game, 127);
        orders.push(push(make(() => {})));
        staysAt(game, 127);
        orders.push(crossfade(push(make(() => {}))));
        staysAt(game, 127);
        orders.push(push(make(dims)));
        game.frame();
        staysAt(game, 63);
        orders.push(fade(pop()));
        game.wait(1);
        staysAt(game, 127);
      }
    }
  });
}

/** Calls `inner` in the half of the screen that starts at `x`. */
function inHalf(x, inner, ctx, ...rest) {
  ctx.save();
  ctx.translate(x, 0);
  ctx.beginPath();
  ctx.rect(0, 0, 20, 40);
  ctx.clip();
  inner(ctx, ...rest);
  ctx.restore();
}

test('a slide in a clipped nest moves only that part', () => {
  for (const x of [0, 20]) {
    const { orders, plain } = cast();
    const inner = nest(plain(fills('red')));
    const game = start((ctx, ...rest) => (clear(ctx, 'white'), inHalf(x, inner, ctx, ...rest)));
    orders.push(slide(plain(fills('blue')), { seconds: 1 }));
    game.wait(0.6);
    const at = (place) => pixel(game.ctx, place % 40);
    assert.equal(
      [1, 8, 12, 18, 22, 38].map((dx) => at(x + dx)),
      [RED, RED, BLUE, BLUE, WHITE, WHITE],
    );
  }
});

test('nests side by side keep to their halves', () => {
  const [left, right] = [cast(), cast()];
  const nests = [nest(left.phased(fills('red'))), nest(right.plain(fills('red')))];
  const game = start((...frame) => nests.forEach((inner, i) => inHalf(20 * i, inner, ...frame)));
  left.orders.push(push(left.plain(dims)));
  right.orders.push(slide(right.plain(fills('blue')), { seconds: 1 }));
  game.wait(0.6);
  near(pixel(game.ctx, 10)[0], 127, 1);
  assert.equal([pixel(game.ctx, 25), pixel(game.ctx, 35)], [RED, BLUE]);
});

test('a covered picture keeps its shape when the screen changes', () => {
  const game = start((ctx) => {
    clear(ctx, 'blue');
    ctx.fillStyle = 'red';
    ctx.fillRect(15, 15, 10, 10);
    return push(() => {});
  });
  game.ctx.canvas.width = 80;
  game.frame();
  const reds = (...area) =>
    game.ctx.getImageData(...area).data.filter((value, i) => i % 4 === 0 && value > 127).length;
  assert.ok(reds(0, 20, 80, 1) >= 10);
  assert.is(reds(0, 20, 80, 1), reds(40, 0, 1, 40));
});

test.run();
