import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  clear,
  crossfade,
  fade,
  nest,
  phases,
  pop,
  pressed,
  push,
  quit,
  slide,
  text,
  transition,
  wrap,
} from 'scenelet';
import { simulate } from 'scenelet/testing';
import { BLACK, BLUE, CLEAR, pixel, realContext, RED } from '../support/pixels.js';
import { near, stage, throwsA } from '../support/scenes.js';

const fills = (color) => (ctx) => clear(ctx, color);
const erases = (ctx) => ctx.clearRect(0, 0, 40, 40);
const dims = fills('rgba(0, 0, 0, 0.5)');
function paintsOnce(color) {
  let painted = false;
  return (ctx) => {
    if (!painted) clear(ctx, color);
    painted = true;
  };
}
function start(draw, wrapper = (scene) => scene) {
  const { actor, play } = stage();
  const game = simulate(wrapper(actor('a', draw)), { ctx: realContext(), fps: 10 });
  return { game, actor, ctx: game.ctx, go: (next) => play(game, next) };
}
const nearPixel = (actual, expected) => actual.forEach((value, i) => near(value, expected[i], 2));

test('a dim over a covered scene does not build up', () => {
  const { game, ctx, go, actor } = start(fills('red'));
  go(push(actor('b', dims)));
  game.wait(2);
  nearPixel(pixel(ctx), [127, 0, 0, 255]);
  go(actor('c', dims));
  go(push(actor('d', dims)));
  game.wait(2);
  nearPixel(pixel(ctx), [63, 0, 0, 255]);
});

test('over a scene that uses clearRect a dim stays as it is, and leaves nothing behind', () => {
  const { game, ctx, go, actor } = start(erases);
  go(push(actor('b', dims)));
  game.wait(2);
  nearPixel(pixel(ctx), [0, 0, 0, 128]);
  go(pop());
  game.frame();
  assert.equal(pixel(ctx), CLEAR);
});

test('a scene that never clears finds its painting after a pop, a faded pop and its own fade in', () => {
  for (const back of [pop(), fade(pop()), slide(pop())]) {
    const { game, ctx, go, actor } = start(paintsOnce('red'));
    go(push(actor('b', fills('blue'))));
    go(back);
    game.wait(1);
    assert.equal(pixel(ctx), RED);
    go(fade(actor('c', paintsOnce('blue'))));
    game.wait(1);
    assert.equal(pixel(ctx), BLUE);
  }
});

test('after pop(push(x)), x lies on the scene and not on the old dialog', () => {
  const { game, ctx, go, actor } = start(fills('red'));
  go(push(actor('b', fills('blue'))));
  go(pop(push(actor('c'))));
  game.frame();
  assert.equal(pixel(ctx), RED);
});

test('a fade passes through its color', () => {
  const { game, ctx, go, actor } = start(fills('red'));
  go(fade(actor('b', fills('blue')), { seconds: 0.4, color: 'white' }));
  const expected = [RED, [255, 128, 128, 255], [255, 255, 255, 255], [128, 128, 255, 255], BLUE];
  for (const color of expected) {
    nearPixel(pixel(ctx), color);
    game.frame();
  }
});

test('a game that starts with a fade only fades in, and fade(quit()) only fades out', () => {
  const { game, ctx, go } = start(fills('red'), (scene) => fade(scene, { seconds: 0.2 }));
  assert.equal(pixel(ctx), BLACK);
  game.frame();
  nearPixel(pixel(ctx), [127, 0, 0, 255]);
  game.frame();
  assert.equal(go(fade(quit(), { seconds: 0.2 })), ['a exit']);
  game.frame();
  nearPixel(pixel(ctx), [127, 0, 0, 255]);
  assert.not(game.ended);
  game.frame();
  assert.equal([pixel(ctx), game.ended], [BLACK, true]);
});

test('a crossfade blends, also into a clear scene', () => {
  for (const [draw, middle] of [
    [fills('blue'), [128, 0, 128, 255]],
    [erases, [255, 0, 0, 128]],
  ]) {
    const { game, ctx, go, actor } = start(fills('red'));
    go(crossfade(actor('b', draw), { seconds: 1 }));
    game.wait(0.5);
    nearPixel(pixel(ctx), middle);
  }
});

test('a slide goes each way, with no seam', () => {
  const OLD_SIDE = { left: [5, 20], right: [35, 20], up: [20, 5], down: [20, 35] };
  for (const [direction, [x, y]] of Object.entries(OLD_SIDE)) {
    const { game, ctx, go, actor } = start(fills('red'));
    go(slide(actor('b', fills('blue')), { seconds: 0.7, direction }));
    game.wait(0.3);
    assert.equal([pixel(ctx, x, y), pixel(ctx, 40 - x, 40 - y)], [RED, BLUE]);
    assert.ok(ctx.getImageData(0, 0, 40, 40).data.every((value) => value % 255 === 0));
  }
});

test('an effect draws on a cleared canvas', () => {
  const { game, ctx, go, actor } = start(fills('red'));
  go(transition(actor('b'), () => {}));
  game.frame();
  assert.equal(pixel(ctx), CLEAR);
});

test('the frame that returns a faded pop still shows the dialog', () => {
  const { ctx, go, actor } = start(fills('red'));
  go(push(actor('b', fills('blue'))));
  go(fade(pop()));
  assert.equal(pixel(ctx), BLUE);
});

test('transitions and overlays reuse their canvases', () => {
  const { game, go, actor } = start(fills('red'));
  const canvases = new Set();
  const drawImage = game.ctx.drawImage.bind(game.ctx);
  game.ctx.drawImage = (image, ...rest) => drawImage((canvases.add(image), image), ...rest);
  for (let i = 0; i < 10; i++) {
    for (const move of [push(actor('b')), pop(actor('c'))]) {
      go(crossfade(move));
      game.wait(0.5);
    }
  }
  assert.is(canvases.size, 3);
});

test('a HUD stays under an overlay, also around phases, and only the top text can be clicked', () => {
  const draw = (ctx) => (clear(ctx), text(ctx, 'Level', 400, 100));
  const update = (events) =>
    pressed(events, 'KeyP') && push((ctx) => (dims(ctx), text(ctx, 'Paused', 400, 300)));
  const hud = (inner) =>
    wrap(inner, (ctx, ...rest) => [inner(ctx, ...rest), text(ctx, 'HUD', 400, 30)][0]);
  const plain = (ctx, events) => (draw(ctx), update(events));
  for (const level of [plain, phases({ update, draw })]) {
    for (const scene of [level, hud(level), hud(nest(level))]) {
      const game = simulate(scene);
      game.press('KeyP');
      game.wait(1);
      assert.equal(game.texts.toSorted(), [...(scene === level ? [] : ['HUD']), 'Level', 'Paused']);
      game.click('Paused');
      throwsA(Error, 'no "Level" in the top scene', () => game.click('Level'));
    }
  }
});

test('texts follow a transition, on a fake or a real context', () => {
  const says = (words) => (ctx) => (clear(ctx), text(ctx, words, 400, 300));
  for (const ctx of [undefined, realContext(800, 600)]) {
    for (const [effect, early, late] of [
      [fade, ['old'], ['new']],
      [slide, ['old'], ['new']],
      [crossfade, ['old', 'new'], ['old', 'new']],
    ]) {
      const { actor, play } = stage();
      const game = simulate(actor('a', says('old')), { ctx, fps: 10 });
      play(game, effect(actor('b', says('new')), { seconds: 1 }));
      game.wait(0.3);
      assert.equal(game.texts, early);
      game.wait(0.4);
      assert.equal(game.texts, late);
      game.wait(0.3);
      assert.equal(game.texts, ['new']);
    }
  }
});

test.run();
