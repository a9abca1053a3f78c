import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const { test, open } = browserSuite('paragraph');

const ENGLISH = 'Welcome, traveler! To be fair, my well-worn swords cost 1,250.50 gold (or more).';
const ARABIC = 'مرحبا بك في متجري أيها المسافر، هل تريد شيء من السلاح أو الطعام قبل حلول الليل؟';
const SAMPLES = {
  English: { value: ENGLISH },
  German: {
    value:
      'Die Nord-Süd-Verbindung ist bei -5 Grad gesperrt, sagt die E-Mail der Ein- und Ausreise-Stelle.',
  },
  'signs and dashes': {
    value:
      'Poison hits (-5 HP), burns [-12] for 10–20 turns—or more… Wait…what? Luck:-3, 10\u00a0km.',
  },
  'soft hyphens': {
    value:
      'Die Ver\u00adbin\u00addung zur Ka\u00adpi\u00adtä\u00adnin ist lei\u00adder un\u00adter\u00adbro\u00adchen.',
  },
  Japanese: {
    value: '旅の方、ようこそ。「桜の剣」は100円です！夜になる前に、橋を渡りますか？',
    font: 'MotoyaLCedar',
  },
  Thai: {
    value: 'ยินดีต้อนรับนักเดินทาง วันนี้ร้านของเรามีดาบและอาหารราคาถูกสำหรับการเดินทางไกล',
    font: 'Loma',
  },
  Arabic: { value: ARABIC, direction: 'rtl' },
  emoji: {
    value: 'Family 👨‍👩‍👧👍🏽🇯🇵🇩🇪❤️🎉 and friends🐉🐉🐉, go 🧙‍♀️🏹🍞🧀🍎 now!',
    font: 'DejaVu Sans, Noto Color Emoji',
  },
};

/** In the page: the lines of a paragraph and of a `<div>`, at each of many widths. */
function wrapBoth({ value, font = 'DejaVu Sans', direction = 'ltr' }) {
  const div = document.body.appendChild(document.createElement('div'));
  div.style.cssText = `font: 20px/40px ${font}; overflow-wrap: anywhere; direction: ${direction}`;
  div.textContent = value;
  const ctx = Object.assign(document.createElement('canvas').getContext('2d'), { direction });
  const range = new Range();
  const asDrawn = (line) =>
    line
      .replace(/\u00ad$/, '-')
      .replaceAll('\u00ad', '')
      .trim();
  const results = [];
  for (let width = 60; width < 460; width += 4) {
    const [ours, theirs] = [[], []];
    ctx.fillText = (line) => ours.push(line);
    S.paragraph(ctx, value, { x: 0, y: 0, width }, { size: 20, font });
    div.style.width = `${width}px`;
    for (const { segment, index } of new Intl.Segmenter().segment(value)) {
      range.setStart(div.firstChild, index);
      range.setEnd(div.firstChild, index + segment.length);
      const { top, height } = [...range.getClientRects()].at(segment === '\u00ad' ? 0 : -1);
      const row = Math.floor((top + height / 2 - div.getBoundingClientRect().top) / 40);
      theirs[row] = (theirs[row] ?? '') + segment;
    }
    results.push({ width, ours, theirs: theirs.map(asDrawn) });
  }
  return results;
}

test('it breaks lines where a <div> does', async () => {
  const page = await open();
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const results = await page.evaluate(wrapBoth, sample);
    const differing = results.filter(({ ours, theirs }) => ours.join('\n') !== theirs.join('\n'));
    // They differ where a word only just fits, or an Arabic one is too wide and has to be split.
    assert.ok(differing.length <= results.length * 0.03, `${name}: ${JSON.stringify(differing)}`);
  }
});

/** In the page: for each step of a reveal, how many pixels have ink, and how many of them are wrong. */
function revealByPixels({ value, direction, align }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 130 });
  const ctx = Object.assign(canvas.getContext('2d', { willReadFrequently: true }), { direction });
  function inkAt(reveal) {
    ctx.clearRect(0, 0, 300, 130);
    const style = { size: 18, font: 'DejaVu Sans', align, reveal };
    S.paragraph(ctx, value, { x: 10, y: 0, width: 280 }, style);
    return new Uint32Array(ctx.getImageData(0, 0, 300, 130).data.buffer).map((rgba) => rgba >>> 24);
  }
  const whole = inkAt();
  let before = inkAt(0);
  return [...value].map((letter, index) => {
    const ink = inkAt(index + 1);
    // Rounding at the edge of what shows may be off by one.
    const moved = ink.filter((alpha, at) => alpha < before[at] - 1 || alpha > whole[at] + 1).length;
    const columns = [];
    ink.forEach((alpha, at) => alpha > before[at] + 100 && columns.push(at % 300));
    before = ink;
    return { letter, moved, columns };
  });
}

test('reveal adds one letter at a time, in reading order, and none moves once it has shown', async () => {
  const page = await open();
  for (const value of [ENGLISH, ARABIC]) {
    for (const [direction, align] of [['ltr'], ['rtl'], ['ltr', 'center'], ['rtl', 'center']]) {
      const steps = await page.evaluate(revealByPixels, { value, direction, align });
      const name = `${value.slice(0, 5)}, ${direction}, ${align}`;
      assert.equal(
        steps.filter(({ moved }) => moved),
        [],
        name,
      );
      assert.is(steps[0].columns[0] < steps[3].columns[0], value === ENGLISH, name);
      // Against the page's direction, a line's last punctuation mark stands at its other end.
      if ((direction === 'rtl') !== (value === ARABIC)) continue;
      for (const { letter, columns } of steps) {
        const span = columns.length && Math.max(...columns) - Math.min(...columns) + 1;
        assert.ok(
          letter === ' ' ? span <= 1 : span > 0 && span < 24,
          `${name}: "${letter}" is ${span} wide`,
        );
      }
    }
  }
});

test('under <html dir=rtl>, text and paragraph start at the right', async () => {
  const page = await open();
  const spans = await page.evaluate(async () => {
    document.documentElement.dir = 'rtl';
    const { canvas } = S.run((ctx) => {
      S.clear(ctx);
      S.paragraph(ctx, 'مرحبا بك', { x: 200, y: 0, width: 400 });
      S.text(ctx, 'مرحبا بك', 600, 120, { align: 'start' });
      ctx.direction = 'ltr';
      S.paragraph(ctx, 'مرحبا بك', { x: 200, y: 200, width: 400 });
    });
    await frames();
    return [0, 100, 200].map((top) => {
      const { data } = canvas.getContext('2d').getImageData(0, top, 800, 40);
      const columns = [...data.keys()]
        .filter((at) => at % 4 === 0 && data[at])
        .map((at) => (at / 4) % 800);
      return [Math.min(...columns), Math.max(...columns)].map((x) => Math.round(x / 100) * 100);
    });
  });
  assert.equal(spans, [
    [500, 600],
    [500, 600],
    [200, 300],
  ]);
});

test('under dev, a tape of release 0.3 keeps the heights that its rules for wrapping gave', async () => {
  const stored = readFileSync('tests/fixtures/tape-format-2-hyphens.json', 'utf8');
  const page = await open(
    '',
    `import { dev } from 'scenelet/dev';
    import { notice } from './tests/support/notice-game.js';
    sessionStorage.setItem('scenelet-dev ' + location.pathname + '#', ${JSON.stringify(stored)});
    export const game = dev(() => notice(), { shared: { heights: [] } });`,
  );
  const { length, stacks } = JSON.parse(stored);
  await page.waitForFunction((frames) => game.tape().length > frames, {}, length);
  assert.equal(await page.evaluate(() => [game.tape().stacks, game.shared.heights]), [
    stacks,
    [130, 52, 104],
  ]);
});

test.run();
