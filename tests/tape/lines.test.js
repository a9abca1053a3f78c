import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { load, paragraph, task } from 'scenelet';
import { fakeContext, pointerTap, replay, simulate } from 'scenelet/testing';
import { notice } from '../support/notice-game.js';
import { nextTask, rejection } from '../support/scenes.js';
import { STORY, story } from '../support/story-game.js';
import { startTaping } from '../support/taping.js';

/** Makes text `scale` times as wide as Node's estimate. */
function setFont(ctx, scale) {
  const measureText = (text) => ({ width: text.length * 20 * 0.55 * scale });
  Object.defineProperty(ctx, 'measureText', { value: measureText, configurable: true });
}

function startWithFont(scale, factory = story, options = {}) {
  const taping = startTaping(factory, { shared: {}, ...options });
  const ctx = taping.game.canvas.getContext('2d');
  setFont(ctx, scale);
  return { ...taping, ctx };
}

const estimated = () => {
  const game = simulate(story(), { shared: {} });
  game.frame();
  return game.shared.height;
};

test("a tape from Chromium crashes on the button below its paragraph, and has none of the paragraph's text", async () => {
  const text = readFileSync('tests/fixtures/tape-format-2-lines.json', 'utf8');
  assert.is((await rejection(replay(text, story))).message, 'Crash below 78');
  assert.not.match(text, /still|hill/);
  const { lines: _lines, ...without } = JSON.parse(text);
  assert.is((await replay(without, story)).shared.height, estimated());
});

test('a tape of release 0.3 keeps its heights, though a soft hyphen and a minus sign wrap otherwise', async () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2-hyphens.json', 'utf8'));
  const game = await replay(tape, () => notice());
  assert.equal([game.drift, game.shared.heights], [undefined, [130, 52, 104]]);
  // A tape with no line counts is measured by those rules too, which is right until the last page.
  const { message } = await rejection(replay({ ...tape, lines: undefined }, () => notice()));
  assert.match(message, 'stayed at [page 2]');
});

test('a new tape has each count that a replay would get wrong, with fonts or without', async () => {
  const factory = () => (ctx, _events, _dt, shared) => {
    // Two lines by the estimate and by today's rules, but three in this font by the tape's rules.
    paragraph(ctx, 'aa bbbb\u00adbbb cc', { x: 0, y: 0, width: 120 }, { size: 20 });
    shared.height = paragraph(ctx, 'a\u00adb\u00adc', { x: 0, y: 0, width: 41 }, { size: 20 });
  };
  const { frames, game } = startWithFont(1.2, factory);
  frames(3);
  assert.equal(
    game.tape().lines.map(([, , count]) => count),
    [2, 1],
  );
  assert.is((await replay(game.tape(), factory)).shared.height, 26);
});

test('each frame has the height that it had, as fonts come and go', async () => {
  const heights = [];
  const factory = () => (ctx, events, dt, shared) => {
    story()(ctx, events, dt, shared);
    heights.push(shared.height);
  };
  const { ctx, frames, game } = startWithFont(1, factory);
  for (const scale of [1, 0.5, 2, 1]) {
    setFont(ctx, scale);
    frames(3);
  }
  const recorded = heights.splice(0);
  assert.is(new Set(recorded).size, 3);
  assert.equal(
    game.tape().lines.map(([frame]) => frame),
    [3, 6, 9],
  );
  await replay(game.tape(), factory);
  assert.equal(heights.splice(0), recorded);
});

test('a context with fonts of its own has the recorded height too, unless the tape is older', async () => {
  const { frames, game } = startWithFont(1);
  frames(2);
  const heightOn = async (tape) => {
    const ctx = fakeContext();
    setFont(ctx, 2);
    return (await replay(tape, story, { ctx })).shared.height;
  };
  assert.equal(game.tape().lines, []);
  assert.is(await heightOn(game.tape()), estimated());
  assert.ok((await heightOn({ ...game.tape(), lines: undefined })) > estimated());
});

test('after a replay the text is whole or revealed, and a click on it misses the button below', async () => {
  const { frames, game: recorded } = startWithFont(0.3);
  frames(2);
  const game = await replay(recorded.tape(), story);
  game.click(STORY);
  game.shared.reveal = 11;
  game.frame();
  assert.equal([game.texts, game.shared.height], [['It is still', 'Go on'], 52]);
  assert.throws(() => game.click('Go on'), /Crash below 52/);
});

test('one text at two widths and two spacings has a count for each, written once', async () => {
  const factory = () => (ctx, _events, _dt, shared) => {
    shared.heights = [0, 9].flatMap((spacing) => {
      ctx.letterSpacing = `${spacing}px`;
      if (ctx === live) setFont(ctx, 2 + spacing);
      return [200, 300].map((width) => paragraph(ctx, STORY, { x: 0, y: 0, width }, { size: 20 }));
    });
  };
  const { ctx: live, frames, game } = startWithFont(1, factory);
  frames(5);
  assert.is(game.tape().lines.length, 4);
  assert.equal((await replay(game.tape(), factory)).shared, game.shared);
});

test('a paragraph keeps its height through an edit, and if it may show an omitted field', async () => {
  const speech = (words, width) => () => (ctx, _events, _dt, shared) => {
    const texts = ['Hello', `${words} ${shared.token}`];
    shared.heights = texts.map((each) => paragraph(ctx, each, { x: 0, y: 0, width }, { size: 20 }));
  };
  for (const omit of [[], ['token']]) {
    const { frames, game } = startWithFont(2, speech(STORY, 300), {
      shared: { token: 'abc' },
      omit,
    });
    frames(3);
    const { shared } = await replay(game.tape(), speech(`${STORY}!`, 302), {
      shared: { token: '' },
    });
    assert.equal(shared.heights, game.shared.heights);
  }
});

test('no hash is written once the game has something omitted', async () => {
  const secrets = {
    text: ({ frame }) => frame({ type: 'text', label: 'secret', value: 'a' }),
    task: ({ ctx }) => task(ctx, 'secret', async () => 'a'),
    load: ({ game }) => (game.shared.next = load({ secret: async () => 'a' }, () => story())),
    field({ game, frame }) {
      game.shared.secret = 'a';
      frame();
      game.shared.secret = '';
    },
  };
  const factory = () => (ctx, events, dt, shared) =>
    shared.next ?? story()(ctx, events, dt, shared);
  for (const [kind, tell] of Object.entries(secrets)) {
    const taping = startWithFont(0.5, factory, { shared: { secret: '' }, omit: ['secret'] });
    taping.frame();
    tell(taping);
    taping.frames(2);
    await nextTask();
    setFont(taping.ctx, 2);
    taping.frames(30);
    assert.ok(taping.game.shared.height > estimated(), kind);
    const hashes = taping.game.tape().lines.map(([, hash]) => hash > 0);
    assert.equal(hashes, kind === 'text' || kind === 'task' ? [true] : [true, false], kind);
  }
});

test('damaged line counts are refused, and so are too many', async () => {
  const { frame, game } = startWithFont(1);
  frame(...pointerTap(0, 0));
  const refusal = async (lines) =>
    (await rejection(replay({ ...game.tape(), lines }, assert.unreachable))).message;
  const backwards = [1, 0].map((at) => [at, 1, 1, 0]);
  for (const lines of [
    null,
    {},
    [[0, 1]],
    [[2, 1, 1, 0]],
    [[0, 'a', 1, 0]],
    [[0, 1, -1, 0]],
    backwards,
  ])
    assert.match(await refusal(lines), 'damaged, at "lines"');
  assert.match(await refusal(Array(250_001).fill([0, 1, 1, 0])), 'too large');
});

test.run();
