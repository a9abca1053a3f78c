import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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

const HEAD = `import { test } from '${import.meta.resolve('uvu')}';\n`;

/** Runs the runner on a folder of `files`, whose names end in `.test.js` unless they say otherwise. */
function runOn(files, ...flags) {
  const entries = Object.entries(files).map(([name, code]) => [
    name.includes('.') ? name : `${name}.test.js`,
    HEAD + code,
  ]);
  const folder = scratch({ ...Object.fromEntries(entries), 'package.json': '{"type":"module"}' });
  return spawnSync(process.execPath, ['tests/run.js', ...flags, folder], { encoding: 'utf8' });
}

test('the test runner fails each file that uvu alone would pass', () => {
  const { stdout, status } = runOn(FILES);
  assert.equal(stdout.match(/(?<=^ok .*)[\w-]+(?=\.test)/gm), ['passes']);
  assert.match(stdout, /\d+ passed, 6 failed\n$/);
  assert.is(status, 1);
});

test('a file that asks for it runs on production too, and a stack points at source lines', () => {
  const code = `// builds: default production
    import { menu } from 'scenelet';
    interface Gone {}
    test('a menu needs no columns', () => void menu({ items: [], columns: 0 }));
    test.run();`;
  const { stdout } = runOn({ 'check.test.ts': code }, '--both-builds');
  assert.match(stdout, /^FAIL .*check\.test\.ts \(/m);
  assert.match(stdout, /^ok .*check\.test\.ts on production/m);
  assert.match(stdout, 'check.test.ts:5:');
  const [, file, line] = /(lib\/[\w/-]+\.ts):(\d+):/.exec(stdout);
  assert.match(readFileSync(file, 'utf8').split('\n')[line - 1], 'Error(');
});

test('a browser or a build that does not exist is refused', () => {
  const { stderr, status } = runOn({ typo: `// browsers: chromium firefx\n${FILES.passes}` });
  assert.match(stderr, 'asks for "firefx"');
  assert.is(status, 1);
});

test('the files of a run share what `once` makes, and its failure', () => {
  const log = join(scratch(), 'log');
  const code = `import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
    import { once } from '${import.meta.resolve('./support/once.js')}';
    const folder = await once('good', async (to) => {
      appendFileSync(${JSON.stringify(log)}, 'made');
      await new Promise((resolve) => setTimeout(resolve, 200));
      writeFileSync(to + '/file', '');
    });
    test('it is whole', () => void readFileSync(folder + '/file'));
    test('it fails', () => once('bad', () => null.boom));
    test.run();`;
  const { stdout } = runOn({ first: code, second: code });
  assert.is(readFileSync(log, 'utf8'), 'made');
  assert.match(stdout, /Making "bad" failed.*boom/);
  assert.match(stdout, /2 passed, 2 failed\n$/);
});

test.run();
