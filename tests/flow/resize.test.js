import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as S from 'scenelet';
import { replay, simulate } from 'scenelet/testing';
import { readFileSync } from 'node:fs';
import { BLUE, pixel, realContext, RED } from '../support/pixels.js';
import { throwsA } from '../support/scenes.js';
import { boot, failsOnce } from '../support/taped-game.js';

/** A scene that lists the resizes it hears of in `heard`, and returns once what is put in `next`. */
function listener() {
  const scene = (ctx, events) => {
    for (const { type, width, height } of events) {
      if (type !== 'resize') continue;
      assert.equal(S.sizeOf(ctx), { width, height });
      scene.heard.push(`${width}x${height}`);
    }
    const { next } = scene;
    scene.next = undefined;
    return next;
  };
  return Object.assign(scene, { heard: [] });
}

function play(game, scene, next) {
  scene.next = next;
  game.frame();
}

for (const [kind, options] of [
  ['fake', () => ({})],
  ['real', () => ({ ctx: realContext(800, 600) })],
]) {
  test(`resize runs one frame with the event and the new size, on a ${kind} context`, () => {
    const scene = listener();
    const game = simulate(scene, options());
    game.resize(390, 844);
    assert.equal(scene.heard, ['390x844']);
    game.wait(0.1);
    assert.equal(scene.heard, ['390x844']);
    assert.equal(S.sizeOf(game.ctx), { width: 390, height: 844 });
  });

  test(`a menu follows a new size, and its text shows once, on a ${kind} context`, () => {
    let chosen = 0;
    const game = simulate(
      S.menu({ items: [{ label: 'Play', select: () => void chosen++ }] }),
      options(),
    );
    game.resize(300, 900);
    assert.equal(game.texts.filter((text) => text.includes('Play')).length, 1);
    game.click(/Play/);
    assert.is(chosen, 1);
  });
}

test('resize refuses a size that is not whole and above 0, and the game goes on', () => {
  const game = simulate(listener());
  for (const bad of [0, -1, 1.5, NaN, Infinity, '300', undefined]) {
    throwsA(RangeError, /resize\(\) needs a whole width/, () => game.resize(bad, 100));
    throwsA(RangeError, /resize\(\) needs a whole height/, () => game.resize(100, bad));
  }
  game.frame();
  assert.equal(S.sizeOf(game.ctx), { width: 800, height: 600 });
  game.stop();
  assert.throws(() => game.resize(100, 100), /The game has ended/);
});

const LAYOUTS = {
  'on the stack': (scene) => scene,
  'in a nest': (scene) => S.nest(scene),
  'in a nest in a nest': (scene) => S.nest(S.nest(scene)),
};

for (const [where, layOut] of Object.entries(LAYOUTS)) {
  test(`a scene ${where} that was covered hears once of the last size`, () => {
    const [below, above] = [listener(), listener()];
    const game = simulate(layOut(below));
    game.resize(700, 600);
    play(game, below, S.push(above));
    game.resize(500, 600);
    game.resize(400, 600);
    play(game, above, S.pop());
    game.wait(0.1);
    assert.equal(below.heard, ['700x600', '400x600']);
    assert.equal(above.heard, ['500x600', '400x600']);
  });

  test(`a scene ${where} hears once of a resize on any frame of a fade`, () => {
    for (let frames = 0; frames < 8; frames++) {
      const [before, after] = [listener(), listener()];
      const game = simulate(layOut(before));
      play(game, before, S.fade(after, { seconds: 0.1 }));
      game.wait(frames / 60);
      game.resize(400, 600);
      game.wait(0.3);
      assert.equal([before.heard, after.heard], [[], ['400x600']]);
    }
  });

  test(`a scene ${where} hears once of a resize while its whole nest was covered`, () => {
    const [inner, above, control] = [listener(), listener(), listener()];
    const laidOut = layOut(inner);
    const game = simulate(S.wrap(laidOut, (...frame) => laidOut(...frame) ?? control(...frame)));
    play(game, control, S.push(above));
    game.resize(400, 600);
    play(game, above, S.pop());
    game.wait(0.1);
    assert.equal(inner.heard, ['400x600']);
  });
}

test('a resize on the frame that a scene comes back on is its only one', () => {
  const [below, above] = [listener(), listener()];
  const game = simulate(below);
  play(game, below, S.push(above));
  above.next = S.pop();
  game.resize(500, 600);
  game.resize(400, 600);
  game.frame();
  assert.equal(below.heard, ['400x600']);
});

test('a scene that enters after a resize hears nothing of it', () => {
  const [first, second] = [listener(), listener()];
  const game = simulate(S.nest(first));
  first.next = second;
  game.resize(400, 600);
  game.wait(0.1);
  assert.equal([first.heard, second.heard], [['400x600'], []]);
});

/** Blue, with a red square of 10 in the middle. */
function square(ctx) {
  const { width, height } = S.sizeOf(ctx);
  S.clear(ctx, 'blue');
  ctx.fillStyle = 'red';
  ctx.fillRect(width / 2 - 5, height / 2 - 5, 10, 10);
}

for (const [name, move] of [
  ['an overlay', () => S.push(() => {})],
  ['a transition', () => S.transition(square, (ctx, from) => from(ctx))],
]) {
  test(`the old picture under ${name} keeps its shape, and leaves no hole`, () => {
    const ctx = realContext(40, 40);
    const control = listener();
    const game = simulate((...frame) => (square(...frame), control(...frame)), { ctx });
    play(game, control, move());
    game.resize(40, 80);
    const at = (...points) => points.map(([x, y]) => pixel(ctx, x, y));
    assert.equal(at([12, 32], [27, 47]), [RED, RED]);
    assert.equal(at([8, 40], [20, 28], [0, 0], [39, 79]), [BLUE, BLUE, BLUE, BLUE]);
  });
}

for (const [name, move] of [
  ['an overlay', () => S.push(() => {})],
  [
    'a transition',
    () =>
      S.transition(
        () => {},
        (ctx, from) => from(ctx),
      ),
  ],
]) {
  test(`in a nest that is clipped to a corner, ${name} shows the nest's own old picture`, () => {
    const ctx = realContext(40, 40);
    const control = listener();
    const inner = S.nest((on, ...rest) => (S.clear(on, 'red'), control(on, ...rest)));
    const game = simulate(
      S.wrap(inner, (on, ...rest) => {
        S.clear(on, 'blue');
        on.rect(S.sizeOf(on).width - 10, 0, 10, 10);
        on.clip();
        return inner(on, ...rest);
      }),
      { ctx },
    );
    play(game, control, move());
    game.resize(120, 40);
    assert.equal([pixel(ctx, 111, 1), pixel(ctx, 118, 8), pixel(ctx, 105, 5)], [RED, RED, BLUE]);
  });
}

test('what a scene drew once stays at its coordinates', () => {
  const ctx = realContext(40, 40);
  let isDrawn = false;
  const game = simulate(() => void (isDrawn || (square(ctx), (isDrawn = true))), { ctx });
  game.resize(80, 40);
  assert.equal([pixel(ctx, 20, 20), pixel(ctx, 30, 20)], [RED, BLUE]);
});

test('resize works in a game that replay returned', async () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-1.json', 'utf8'));
  const game = await replay(tape, () => boot(failsOnce()));
  game.resize(390, 844);
  assert.equal(S.sizeOf(game.ctx), { width: 390, height: 844 });
});

test.run();
