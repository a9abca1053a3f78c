import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { highScoreGame, measure, WHOLE_LIBRARY } from '../scripts/measure.js';

test('the high-score game, bundled whole, does not grow', () => {
  const { gzipped, code } = measure(highScoreGame());
  assert.match(code, 'requestAnimationFrame');
  assert.ok(gzipped <= 3700, `It is ${gzipped} bytes gzipped`);
});

test('importing scenelet and using none of it adds nothing', () => {
  assert.is(measure(`import 'scenelet';`).code, '');
});

test('a helper that is not used adds nothing', () => {
  const { code } = measure(highScoreGame());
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
    assert.match(measure(WHOLE_LIBRARY).code, mark);
    assert.not.match(code, mark);
  }
});

test('the whole library does not grow', () => {
  const { gzipped } = measure(WHOLE_LIBRARY);
  assert.ok(gzipped <= 11_800, `It is ${gzipped} bytes gzipped`);
});

test.run();
