import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { highScoreGame, measure } from '../scripts/measure.js';

test('the high-score game, bundled whole, does not grow', () => {
  const { gzipped, code } = measure(highScoreGame());
  assert.match(code, 'requestAnimationFrame');
  assert.ok(gzipped <= 3650, `It is ${gzipped} bytes gzipped`);
});

test('importing scenelet and using none of it adds nothing', () => {
  assert.is(measure(`import 'scenelet';`).code, '');
});

test.run();
