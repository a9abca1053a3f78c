import { spawnSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch } from './support/scratch.js';

const FILES = {
  passes: `test('a', () => {}); test.run();`,
  'no-run': `test('a', () => {});`,
  'no-tests': `test.run();`,
  only: `test.only('a', () => {}); test('b', () => {}); test.run();`,
  'throws-string': `test('a', () => { throw 'no'; }); test.run();`,
  'hook-throws': `test.before(() => { throw new Error('no'); }); test('a', () => {}); test.run();`,
  'throws-late': `test('a', () => { setTimeout(() => { throw new Error('no'); }, 50); }); test.run();`,
};

test('the test runner fails each file that uvu alone would pass', () => {
  const head = `import { test } from '${import.meta.resolve('uvu')}';\n`;
  const files = Object.entries(FILES).map(([name, code]) => [`${name}.test.js`, head + code]);
  const folder = scratch({ ...Object.fromEntries(files), 'package.json': '{"type":"module"}' });
  const { stdout, status } = spawnSync(process.execPath, ['tests/run.js', folder], {
    encoding: 'utf8',
  });
  assert.equal(stdout.match(/(?<=^ok .*)[\w-]+(?=\.test)/gm), ['passes']);
  assert.match(stdout, /\d+ passed, 6 failed\n$/);
  assert.is(status, 1);
});

test.run();
