// builds: default production
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clear, clicked, paragraph, pressed, push, text } from 'scenelet';
import { fakeContext, simulate } from 'scenelet/testing';
import { withChecks } from '../support/build.js';
import { throwsA } from '../support/scenes.js';

const graphemesOf = (value) => [...new Intl.Segmenter().segment(value)].map((g) => g.segment);
const drawn = (ctx) => ctx.calls.filter(([name]) => name === 'fillText').map(([, ...rest]) => rest);
/** The lines, where each grapheme is one pixel wide. */
function linesOf(value, width) {
  const ctx = fakeContext();
  ctx.measureText = (part) => ({ width: graphemesOf(part).length });
  paragraph(ctx, value, { x: 0, y: 0, width });
  return drawn(ctx).map(([line]) => line);
}

test('it breaks at spaces and line ends, and splits only a word that cannot fit', () => {
  assert.equal(linesOf('one two   three', 7), ['one two', 'three']);
  assert.equal(linesOf('a\r\n\n  b', 7), ['a', '', '  b']);
  assert.equal(linesOf('a abcdefgh b', 4), ['a', 'abcd', 'efgh', 'b']);
  assert.equal(linesOf('go 10\u00a0km', 6), ['go', '10\u00a0km']);
  assert.equal(linesOf('ab ', 0), ['a', 'b']);
});

test('it breaks between characters where there are no spaces, and keeps punctuation attached', () => {
  assert.equal(linesOf('a 桜の花が咲く', 4), ['a 桜の', '花が咲く']);
  assert.equal(linesOf('桜の花。咲「く」', 3), ['桜の', '花。咲', '「く」']);
  assert.equal(linesOf('a 👍🏽🇯🇵❤️', 3), ['a 👍🏽', '🇯🇵❤️']);
});

test('it breaks after a hyphen, and between Thai words', () => {
  assert.equal(linesOf('Nord-Süd-Verbindung', 12), ['Nord-Süd-', 'Verbindung']);
  assert.equal(linesOf('at -15 or a\u2011b', 4), ['at', '-15', 'or', 'a\u2011b']);
  assert.equal(linesOf('go a\u2011b', 5), ['go', 'a\u2011b']);
  assert.equal(linesOf('ภาษาไทยภาษาไทย', 9), ['ภาษาไทย', 'ภาษาไทย']);
});

test('it keeps a sign with its number, and breaks at the marks where browsers do', () => {
  // Each | is a place where a line may break.
  for (const marked of [
    'hits |(-5 |HP) |HP:-5 |x=-5 |"-5" |+3/-5 |(-$5) |(–5) |(−5) |あ-5',
    '10-|20 |lv-|5 |10–|20 |5%-10%',
    'wait|—|what |“wait|—” |so|——|no |a\u00a0—|b',
    'Wait…|what |who?|me |wow!yes |and/or |1,250.50',
    'a\u200b|b |a\u2060b |a-\u2060b |桜\u2060花 |1\u20112 |10\u202fkm',
    '桜。|花、|「咲」|く！？|あ……|HP！|MP，|go',
  ]) {
    const pieces = marked.split('|');
    const value = pieces.join('');
    const firstLines = graphemesOf(value).map((_, index) => linesOf(`so ${value}`, index + 4)[0]);
    const expected = pieces.map((_, index) => `so ${pieces.slice(0, index + 1).join('')}`.trim());
    assert.equal([...new Set(['so', ...firstLines])], ['so', ...expected]);
  }
});

test('a soft hyphen shows, and takes room, only where a line breaks at it', () => {
  const word = 'Do\u00adnau\u00addampf\u00adschiff';
  assert.equal(linesOf(word, 16), ['Donaudampfschiff']);
  assert.equal(linesOf(word, 11), ['Donaudampf-', 'schiff']);
  assert.equal(linesOf(word, 10), ['Donau-', 'dampf-', 'schiff']);
  assert.equal(linesOf('ab\u00ad cd\u00ad\nef-\u00adgh', 4), ['ab', 'cd', 'ef-', 'gh']);
  assert.equal(linesOf('\u00ada\u00ad\u00adb', 0), ['a', 'b']);
});

test('reveal counts soft hyphens, and shows the one at a break in its turn', () => {
  const shownAt = (reveal) => {
    const ctx = fakeContext();
    ctx.measureText = (part) => ({ width: part.length });
    paragraph(ctx, 'a\u00adb\u00adc\u00addef', { x: 0, y: 0, width: 4 }, { reveal });
    const [, left = 0, , width] = ctx.calls.find(([name]) => name === 'rect') ?? [];
    const lines = drawn(ctx).map(([line]) => line);
    return [...lines.slice(0, -1), lines.at(-1).slice(0, width && left + width)].join('/');
  };
  const steps = ['a', 'a', 'ab', 'ab', 'abc', 'abc-', 'abc-/d', 'abc-/de', 'abc-/def'];
  assert.equal(
    steps.map((_, index) => shownAt(index + 1)),
    steps,
  );
});

test('no line is too wide, and no grapheme is lost or split', () => {
  const piece = fc.constantFrom('a', 'word', ' ', '\n', '桜', '。', 'e\u0301', '👨‍👩‍👧', '🇯🇵', 'रा');
  const visible = (value) => graphemesOf(value).filter((each) => each.trim());
  fc.assert(
    fc.property(
      fc.array(piece, { size: 'medium' }),
      fc.integer({ min: 1, max: 12 }),
      (pieces, width) => {
        const lines = linesOf(pieces.join(''), width);
        assert.equal(lines.flatMap(visible), visible(pieces.join('')));
        assert.ok(lines.every((line) => graphemesOf(line).length <= width));
      },
    ),
    { seed: 1 },
  );
});

test('it returns its height, aligns in the area, and leaves the styles alone', () => {
  for (const [align, x] of [
    [undefined, 10],
    ['center', 60],
    ['right', 110],
  ]) {
    const ctx = fakeContext();
    const area = { x: 10, y: 20, width: 100 };
    assert.is(paragraph(ctx, 'a\nb', area, { size: 20, lineHeight: 2, align }), 80);
    assert.is(paragraph(ctx, '', area), 0);
    assert.equal(drawn(ctx), [
      ['a', x, 40],
      ['b', x, 80],
    ]);
    assert.equal([ctx.texts, ctx.fillStyle], [['a\nb'], '#000000']);
  }
});

test('it wraps a text once, and again when a font arrives', () => {
  const ctx = fakeContext();
  let [measured, letter] = [0, 10];
  ctx.measureText = (part) => (measured++, { width: part.length * letter });
  const draw = () => paragraph(ctx, 'a b c d', { x: 0, y: 0, width: 70 }, { lineHeight: 1 });
  draw();
  measured = 0;
  assert.equal([draw(), measured], [24, 1]);
  letter = 20;
  assert.is(draw(), 48);
});

test('a test sees one string, can click it, and sees it beneath an overlay', () => {
  const story = 'The bridge is out. Find another way across.';
  const area = { x: 40, y: 40, width: 200, height: 120 };
  const game = simulate((ctx, events) => {
    clear(ctx);
    paragraph(ctx, story, area);
    if (pressed(events) && clicked(events, area)) return push((top) => text(top, 'Oh', 400, 400));
  });
  assert.equal(game.texts, [story]);
  game.click(story);
  assert.equal(game.texts, [story, 'Oh']);
});

test('right to left, lines start at the right, and a test can click them there', () => {
  const area = { x: 200, y: 0, width: 400, height: 40 };
  const anchors = [undefined, 'start', 'end', 'left', 'right'].map((align) => {
    const ctx = Object.assign(fakeContext(), { direction: 'rtl' });
    paragraph(ctx, 'مرحبا', area, { align });
    return drawn(ctx)[0][1];
  });
  assert.equal(anchors, [600, 600, 200, 200, 600]);

  let isHit = false;
  const game = simulate((ctx, events) => {
    ctx.direction = 'rtl';
    paragraph(ctx, 'مرحبا', area);
    isHit ||= Boolean(clicked(events, area));
  });
  game.click('مرحبا');
  assert.ok(isHit);
});

test('a direction that was set for the whole game outlasts a resize', () => {
  const ctx = Object.assign(fakeContext(), { direction: 'rtl' });
  const game = simulate(() => void paragraph(ctx, 'مرحبا', { x: 200, y: 0, width: 400 }), { ctx });
  game.resize(700, 900);
  assert.is(drawn(ctx)[0][1], 600);
});

test('reveal shows the whole graphemes before its index, and keeps the whole height', () => {
  const story = 'Oh 👨‍👩‍👧 e\u0301e\r\n\n  🇯🇵🇩🇪 unbreakable';
  const ends = graphemesOf(story).map((_, index, all) => all.slice(0, index + 1).join(''));
  const area = { x: 0, y: 0, width: 120 };
  const height = paragraph(fakeContext(), story, area);
  const halves = Array.from({ length: 2 * story.length + 6 }, (_, index) => index / 2 - 1);
  for (const reveal of [-Infinity, ...halves, Infinity]) {
    const ctx = fakeContext();
    assert.is(paragraph(ctx, story, area, { reveal }), height);
    assert.equal(ctx.texts, ends.filter((start) => start.length <= reveal).slice(-1));
  }
});

test('the work grows in step with a long text, and a frame of its reveal measures a line', () => {
  for (const piece of ['word ', 'a', '桜の花。', 'ภาษาไทย']) {
    const story = piece.repeat(20_000 / piece.length);
    const ctx = fakeContext();
    let measured = 0;
    ctx.measureText = (part) => ((measured += part.length), { width: part.length });
    paragraph(ctx, story, { x: 0, y: 0, width: 40 }, { reveal: 1 });
    assert.ok(measured < 20 * story.length, `${piece}: ${measured} to wrap`);
    measured = 0;
    paragraph(ctx, story, { x: 0, y: 0, width: 40 }, { reveal: 102 });
    assert.ok(measured < 200, `${piece}: ${measured} in a frame`);
  }
});

withChecks(test)('an area with no width, or a reveal that is no number, is an error', () => {
  const area = { x: 0, y: 0, width: 9 };
  throwsA(RangeError, 'reveal', () => paragraph(fakeContext(), 'a', area, { reveal: NaN }));
  throwsA(RangeError, 'width', () => paragraph(fakeContext(), 'a', { x: 0, y: 0 }));
});

test.run();
