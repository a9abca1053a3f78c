import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { menu } from 'scenelet';
import { fakeContext, replay } from 'scenelet/testing';
import { item, many, placeOf, start } from '../support/menus.js';
import { shop } from '../support/shop-game.js';

const PHONE = { width: 390, height: 844 };
/** On that phone. */
const FULL_SIZE = (390 / 8) * 0.65;
const POTION = 'Do you really want to buy the Potion for 5 gold?';
const items = [item('Yes'), item('No')];

/** Starts a menu on a phone. `frame()` returns each line that the next frame writes. */
function watch(options) {
  const game = start({ items, ...options }, PHONE);
  const { ctx } = game;
  const fillText = ctx.fillText.bind(ctx);
  const lines = [];
  ctx.fillText = (text, x, y, maxWidth) => {
    const size = Number(/[\d.]+/.exec(ctx.font));
    lines.push({ text, y, size, isSqueezed: ctx.measureText(text).width > maxWidth + 0.01 });
    fillText(text, x, y, maxWidth);
  };
  return { game, frame: () => (game.frame(), lines.splice(0)) };
}
const titleLines = (options) => watch({ ...options, drawRow() {} }).frame();
const panelOf = (game) => game.ctx.calls.find(([name]) => name === 'roundRect').slice(1);
const isNear = (a, b) => Math.abs(a - b) < 0.01;

test('a long title wraps at its full size, as one text on the panel, and no row moves', () => {
  const short = start({ title: 'Sure?', items }, PHONE);
  for (const title of [
    POTION,
    'Buy\nit?',
    '本当にこのポーションを五ゴールドで買いますか？'.repeat(2),
    'هل تريد حقًا شراء الجرعة مقابل خمس قطع ذهبية؟',
  ]) {
    const lines = titleLines({ title });
    assert.ok(lines.length > 1, title);
    assert.ok(lines.every(({ size, isSqueezed }) => isNear(size, FULL_SIZE) && !isSqueezed));
    assert.is(lines.flatMap(({ text }) => text.match(/\S/g)).join(''), title.replace(/\s/g, ''));

    const game = start({ title, items }, PHONE);
    assert.equal(game.texts, [title, 'Yes', 'No']);
    assert.equal(placeOf(game, 'Yes'), placeOf(short, 'Yes'));
    const [{ area }, yes] = game.drawnTexts;
    assert.ok(area.y > panelOf(game)[1] && area.y + area.height < yes.area.y);
    assert.ok(area.height > lines.length * FULL_SIZE);
  }
});

test("a title shrinks at the top of the menu's area, by half at most, and is then squeezed", () => {
  const sizes = [600, 300, 200].map((height) => {
    const options = { title: POTION, area: { x: 0, y: 300, width: 390, height }, rowHeight: 48 };
    assert.ok(panelOf(start({ ...options, items }, PHONE))[1] >= 300);
    const lines = titleLines(options);
    assert.not.ok(lines.some((line) => line.isSqueezed));
    return lines[0].size;
  });
  assert.ok(isNear(sizes[0], 48 * 0.65) && sizes[1] < sizes[0] && sizes[2] < sizes[1], `${sizes}`);

  const crowded = { title: POTION.repeat(3), items: many };
  const [line] = titleLines(crowded);
  assert.ok(isNear(line.size, FULL_SIZE / 2) && line.isSqueezed);
  assert.ok(panelOf(start(crowded, PHONE))[1] >= 0);
});

test('a word in a title is cut only if it is too wide at half the size', () => {
  const textsOf = (title) => titleLines({ title }).map(({ text }) => text);
  assert.equal(textsOf('Geschwindigkeitsstufe'), ['Geschwindigkeitsstufe']);
  const lines = titleLines({ title: 'A'.repeat(60) });
  assert.ok(lines.length > 1 && lines.every((line) => !line.isSqueezed));
});

test('a number in a title stays whole, also after a no-break space', () => {
  for (const title of ['123456789012345678', 'Goldstücke:\u00a01234567'])
    assert.is(titleLines({ title })[0].text, title);
});

test('a title that breaks at a soft hyphen always has room for the hyphen', () => {
  for (let letters = 12; letters < 24; letters++) {
    const [first] = titleLines({ title: `${'a'.repeat(letters)}\u00ad${'b'.repeat(12)}` });
    assert.match(first.text, /^a+(-|b{12})$/);
  }
});

test('a title wraps again when it changes or a font arrives, and a steady frame measures it once', () => {
  let title = POTION;
  let [scale, count] = [1, 0];
  const { game, frame } = watch({ title: () => title, drawRow() {} });
  const measureText = game.ctx.measureText.bind(game.ctx);
  const before = frame().length;
  game.ctx.fillText = (text) => lines.push(text);
  game.ctx.measureText = (text) => {
    count++;
    return { width: scale * measureText(text).width };
  };
  const lines = [];
  const lineCount = () => (game.frame(), lines.splice(0).length);
  assert.equal([lineCount(), count], [before, 1]);
  scale = 0.1;
  assert.is(lineCount(), 1);
  title = 'a\nb';
  assert.is(lineCount(), 2);
});

test('a tape from 0.3.0, with clicks at the edges of the rows under long titles, keeps its course', async () => {
  const tape = JSON.parse(readFileSync('tests/fixtures/tape-format-2-titles.json', 'utf8'));
  // It rejects if a scene changes on another frame.
  const game = await replay(tape, shop);
  assert.equal(game.shared.answers, ['Potion Yes', 'Trank No', 'Potion back', 'Trank Yes']);
});

test('the cells of a grid have one font size, wherever it is scrolled to', () => {
  const cells = Array.from({ length: 90 }, (_, index) => item(`${index}`));
  const sizesIn = (frame) => [...new Set(frame().map(({ size }) => size))];
  const { game, frame } = watch({ items: () => cells, columns: 3 });
  const [full] = sizesIn(frame);
  cells[89] = item('Long sword');
  const sizes = sizesIn(frame);
  assert.ok(sizes.length === 1 && sizes[0] < full);
  game.press('ArrowLeft');
  assert.ok(game.texts.includes('Long sword'));
  assert.equal(sizesIn(frame), sizes);
});

test('the rows of a list each have their own font size', () => {
  const [long, short] = watch({ items: [item(POTION), item('No')] }).frame();
  assert.ok(long.size < short.size);
});

test('a grid widens with its columns, as far as its area allows', () => {
  const widths = [1, 3, 4, 6, 9].map(
    (columns) => panelOf(start({ items: many, columns, rowHeight: 40 }))[2],
  );
  assert.equal(widths, [360, 360, 480, 720, 780]);
});

test('the selected label is opaque on a background that is not', () => {
  for (const [background, ink] of [
    ['transparent', '#000000'],
    ['#1234', '#112233'],
    ['hsl(240 100% 50% / 10%)', '#0000ff'],
    ['oklch(0.3 0.1 250 / 0)', 'oklch(0.3 0.1 250)'],
  ]) {
    const ctx = fakeContext();
    menu({ items, background })(ctx, [], 0, {});
    const [{ text, color, alpha }] = ctx.drawnTexts;
    assert.equal([text, color, alpha], ['Yes', ink, 1]);
  }
});

test.run();
