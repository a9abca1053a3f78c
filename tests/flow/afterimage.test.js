import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ask, clear, crossfade, fade, nest, phases, pop, push, quit } from 'scenelet';
import { script, text, withHooks, wrap } from 'scenelet';
import { keyDown, keyUp, replay, simulate } from 'scenelet/testing';
import { box, say, village } from '../support/dialog-game.js';
import { BLUE, pixel, realContext, RED } from '../support/pixels.js';

const LINES = ['one', 'two', 'three'];
const linesOn = (game) => game.texts.filter((each) => LINES.includes(each)).join('+');

/** Presses Enter, and returns the lines that show on that frame and on the next three. */
function film(game) {
  game.wait(0.1);
  return [[keyDown('Enter')], [keyUp('Enter')], [], []].map((events) => {
    game.frame(...events);
    return linesOn(game);
  });
}

/** A scene that returns these results, one on each call. */
const level =
  (...results) =>
  (ctx) => (clear(ctx, 'green'), text(ctx, 'Level', 400, 100), results.shift());
const last = (line) => box(line, pop);
const chat = (...lines) =>
  script(function* () {
    for (const line of lines) yield* ask(say, line);
    while (true) yield;
  });
const withHud = (inner, after) =>
  wrap(inner, (ctx, ...rest) => {
    const next = inner(ctx, ...rest);
    text(ctx, 'HUD', 400, 30);
    return after?.() ?? next;
  });

const IN_A_ROW = {
  'asks in a row': () => level(push(chat('one', 'two'))),
  'a push on the next frame': () => level(push(last('one')), push(last('two'))),
  'a push that a resume hook orders'() {
    let next = push(last('one'));
    const scene = (ctx) => (clear(ctx), [next, (next = undefined)][0]);
    return withHooks(scene, { resume: () => void (next = push(last('two'))) });
  },
  'phases, which redraws'() {
    const results = [push(last('one')), push(last('two'))];
    return phases({ update: () => results.shift(), draw: level() });
  },
  'pop(pop())': () => level(push(level(push(box('one', () => pop(pop()))))), push(last('two'))),
  'pop(next), where next asks': () => level(push(box('one', () => pop(chat('two'))))),
};
const PLACES = {
  'on the stack': (scene) => scene,
  'in a nest': (scene) => withHud(nest(scene)),
  'in a nest in a pushed nest': (scene) => level(push(nest(nest(scene)))),
};
for (const [name, make] of Object.entries(IN_A_ROW)) {
  test(`no frame lacks a dialog with ${name}`, () => {
    for (const [where, place] of Object.entries(PLACES))
      assert.equal(film(simulate(place(make()))), ['one', 'one', 'two', 'two'], where);
  });
}

test('a dialog shows on the frame in which it pops, and no longer unless a push follows', () => {
  for (const place of Object.values(PLACES)) {
    const after = (...results) => film(simulate(place(level(...results))));
    assert.equal(after(push(last('one'))), ['one', '', '', '']);
    assert.equal(after(push(last('one')), undefined, push(last('two'))), ['one', '', '', 'two']);
    assert.equal(after(push(last('one')), last('two')), ['one', '', 'two', 'two']);
    assert.equal(after(push(last('one')), push(chat('two'))), ['one', 'one', 'one', 'two']);
    const atOnce = box('one', () => pop(push(last('two'))));
    assert.equal(after(push(atOnce)), ['one', 'two', 'two', 'two']);
  }
});

test('the next dialog may be inside a nest or outside it', () => {
  const outside = [push(last('one'))];
  const inward = withHud(nest(level(undefined, push(last('two')))), () => outside.shift());
  const outward = nest(level(push(last('one')), quit(push(last('two')))));
  for (const scene of [inward, outward])
    assert.equal(film(simulate(scene)), ['one', 'one', 'two', 'two']);
});

test('a nest that is covered as its dialog pops does not keep that dialog beneath', () => {
  let next;
  const dialog = box('one', () => ((next = push((ctx) => text(ctx, 'two', 400, 300))), pop()));
  const game = simulate(withHud(nest(level(push(dialog))), () => next));
  assert.equal(film(game), ['one', 'two', 'two', 'two']);
});

test('the dialog stays as it was drawn, under the HUD, and cannot be clicked again', () => {
  const game = simulate(withHud(nest(level(push(chat('one', 'one'))))));
  game.wait(0.1);
  const before = game.drawnTexts;
  game.press('Enter');
  assert.equal(game.drawnTexts, before);
  game.click('one');
  assert.equal(game.stack.at(-1), 'one');
});

test('a resize between two dialogs leaves neither a gap nor the old one', () => {
  for (const place of Object.values(PLACES)) {
    const game = simulate(place(level(push(chat('one', 'two')))));
    game.wait(0.1);
    game.frame(keyDown('Enter'));
    game.resize(1200, 900);
    assert.is(linesOn(game), 'one');
    game.frame();
    assert.is(linesOn(game), 'two');
  }
});

test('no scene or transition finds the dialog on the canvas', () => {
  const blue = (next) => (ctx) => (clear(ctx, 'blue'), next);
  const empty = () => {};
  const ways = [
    [pop()],
    [pop(empty)],
    [pop(push(empty))],
    [pop(crossfade(empty))],
    [pop(), push(empty)],
    [pop(), crossfade(push(empty))],
  ];
  for (const place of [(scene) => scene, (scene) => nest(nest(scene))]) {
    for (const [leave, then] of ways) {
      const results = [push(blue(leave)), then];
      const paintsOnce = (ctx) => (results.length === 2 && clear(ctx, 'red'), results.shift());
      const game = simulate(place(paintsOnce), { ctx: realContext(), fps: 10 });
      game.until(() => pixel(game.ctx, 5, 5)[2], 1);
      if (then) game.frame();
      assert.equal(pixel(game.ctx, 5, 5), BLUE);
      for (let frame = 0; frame < 7; frame++) {
        game.frame();
        assert.ok(pixel(game.ctx, 5, 5).every((value, i) => Math.abs(value - RED[i]) < 3));
      }
    }
  }
});

test('a dialog that pops during a transition leaves nothing behind', () => {
  const dialog = (ctx) => (clear(ctx, 'blue'), pop());
  const results = [fade(push(dialog))];
  const game = simulate((ctx) => (results.length && clear(ctx, 'red'), results.shift()), {
    ctx: realContext(),
  });
  game.wait(1);
  assert.equal(pixel(game.ctx), RED);
});

test('dialogs reuse their canvases, and the frames after them copy nothing', () => {
  for (const place of [(scene) => scene, nest]) {
    const talks = Array.from({ length: 5 }, () => place(script(() => ask(say, 'one')))).map(push);
    const game = simulate(level(...talks), { ctx: realContext(800, 600) });
    const sources = [];
    const drawImage = game.ctx.drawImage.bind(game.ctx);
    game.ctx.drawImage = (image, ...rest) => drawImage((sources.push(image), image), ...rest);
    for (let talk = 0; talk < 5; talk++) {
      game.wait(0.1);
      game.press('Enter');
    }
    game.wait(0.1);
    assert.ok(new Set(sources).size <= 4, `${new Set(sources).size} canvases`);
    sources.length = 0;
    game.wait(0.1);
    assert.equal(sources, []);
  }
});

test('a tape of dialogs from 0.3.0 has the same scenes on the same frames', async () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2-dialogs.json', 'utf8'));
  const game = await replay(tape, village);
  assert.equal([game.stack, game.shared.log.length, game.drift], [['road'], 10, undefined]);
  // The stacks are compared on every frame, so a change that came one frame later is noticed.
  tape.stacks[4][0]++;
  const late = await replay(tape, village).catch((error) => error);
  assert.ok(late instanceof Error || late.drift);
});

test.run();
