import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PRODUCTION_OPTIONS } from '../scripts/build/library.js';
import { FIGURES } from '../scripts/size/figures.js';
import {
  bytesByModule,
  highScoreGame,
  measure,
  minify,
  TYPICAL_GAME,
  WHOLE_LIBRARY,
} from '../scripts/size/measure.js';

test('the smallest game, the typical one and the whole library stay within their limits', () => {
  const [smallest, typical, whole] = [highScoreGame(), TYPICAL_GAME, WHOLE_LIBRARY].map((program) =>
    measure(program),
  );
  assert.match(smallest.code, 'requestAnimationFrame');
  assert.match(typical.code, 'localStorage');
  // The aims for the last two are 19,400 and 29,200.
  assert.ok(
    smallest.gzipped <= 4450 && typical.gzipped <= 21_000 && whole.gzipped <= 30_700,
    `They are ${smallest.gzipped}, ${typical.gzipped} and ${whole.gzipped} bytes`,
  );
});

test('the README and the docs give the sizes that the code has', () => {
  for (const [page, figures] of Object.entries(FIGURES)) {
    const text = readFileSync(page, 'utf8');
    for (const [pattern, bytes] of figures) {
      const stated = Number(pattern.exec(text)?.[0].replaceAll(',', ''));
      // Versions of zlib differ by a few bytes.
      assert.ok(
        Math.abs(stated - bytes) <= bytes / 200,
        `${page} says ${stated}, not ${bytes}. Run: npm run size:write`,
      );
    }
  }
});

test('a game with no move or hook carries no stack', () => {
  const carriesStack = (program) => 'lib/stack/stack.ts' in bytesByModule(program);
  const programs = [highScoreGame(), highScoreGame('push'), highScoreGame('withHooks')];
  assert.equal(programs.map(carriesStack), [false, true, true]);
});

test('the built files shake as well as the source', () => {
  for (const program of [
    highScoreGame(),
    highScoreGame('fade'),
    `export { pressed } from 'scenelet';`,
  ]) {
    // The names keep their length on both sides, so that only leftover code can differ.
    const [built, source] = [measure(program, 'default'), minify(program)];
    assert.ok(built.minified <= source.minified + 20, `${built.minified} > ${source.minified}`);
    const withoutNames = ({ code }) => code.replace(/[\w$]+/g, 'x').length;
    assert.ok(
      withoutNames(measure(program)) <= withoutNames(minify(program, PRODUCTION_OPTIONS)) + 20,
    );
  }
});

test('a release of the finished game carries no tapes and no panel', () => {
  const main = readFileSync('demos/game/src/main.ts', 'utf8');
  const marksWith = (flag) =>
    ['scenelet-dev', '"tape"'].map((mark) =>
      measure(
        main.replace('import.meta.env.DEV', flag),
        'production',
        'demos/game/src',
      ).code.includes(mark),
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

test('a bundle is plain ASCII, so that it runs in a page of any encoding', () => {
  assert.not.match(measure(WHOLE_LIBRARY).code, /[^\p{ASCII}]/u);
});

test.run();
