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

test('with --both-builds, a file runs on the source and on the built production files', () => {
  const folder = scratch({
    'package.json': '{"type":"module"}',
    'check.test.js': `import { test } from '${import.meta.resolve('uvu')}';
      import { menu } from 'scenelet';
      test('a menu needs no items', () => void menu({ items: [] }));
      test.run();`,
  });
  const { stdout } = spawnSync(process.execPath, ['tests/run.js', '--both-builds', folder], {
    encoding: 'utf8',
  });
  assert.match(stdout, /^FAIL .*check\.test\.js$/m);
  assert.match(stdout, /^ok .*check\.test\.js on production/m);
});

test.run();
