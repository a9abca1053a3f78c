import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { highScoreGame, measure, WHOLE_LIBRARY } from '../scripts/size/measure.js';

const gzipped = (program) => measure(program).gzipped.toLocaleString('en');

test('the high-score game and the whole library do not grow', () => {
  const [game, whole] = [measure(highScoreGame()), measure(WHOLE_LIBRARY)];
  assert.match(game.code, 'requestAnimationFrame');
  assert.ok(
    game.gzipped <= 3750 && whole.gzipped <= 11_950,
    `They are ${game.gzipped} and ${whole.gzipped} bytes`,
  );
});

test('the README and the docs give the sizes that the code has', () => {
  for (const page of ['README.md', 'docs/performance.md']) {
    const text = readFileSync(page, 'utf8');
    // Versions of zlib differ by a few bytes.
    const stated = text.match(/\b\d+,\d{3}\b/g).map((figure) => Number(figure.replace(',', '')));
    for (const program of [highScoreGame(), WHOLE_LIBRARY]) {
      const bytes = measure(program).gzipped;
      assert.ok(
        stated.some((figure) => Math.abs(figure - bytes) <= bytes / 200),
        `${page} should say ${gzipped(program)}`,
      );
    }
  }
});

test('a release of the finished game carries no tapes and no panel', () => {
  const main = readFileSync('demos/game/main.ts', 'utf8');
  const marksWith = (flag) =>
    ['scenelet-dev', '"tape"'].map((mark) =>
      measure(main.replace('if (DEV)', `if (${flag})`), 'demos/game').code.includes(mark),
    );
  assert.equal(
    [marksWith(true), marksWith(false)],
    [
      [true, true],
      [false, false],
    ],
  );
});

test('a helper that is not used adds nothing', () => {
  const { code } = measure(highScoreGame());
  const whole = measure(WHOLE_LIBRARY).code;
  for (const mark of [
    'localStorage',
    'getGamepads',
    'roundRect',
    'drawImage',
    'AbortError',
    'ResizeObserver',
    'Segmenter',
    'PadStart',
  ]) {
    assert.match(whole, mark);
    assert.not.match(code, mark);
  }
});

test.run();
