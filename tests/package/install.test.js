import { execSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch } from '../support/scratch.js';

test('the packed library works in an empty project', () => {
  const cwd = scratch({
    'package.json': '{"type":"module"}',
    'main.js': `import { text } from 'scenelet'; import { simulate } from 'scenelet/testing';
      console.log(simulate((ctx) => text(ctx, 'works', 50, 50)).texts[0]);`,
  });
  execSync(`npm pack --silent --pack-destination ${cwd}`);
  execSync('npm install --silent ./scenelet-0.1.0.tgz', { cwd });
  assert.is(execSync('node main.js', { cwd, encoding: 'utf8' }), 'works\n');
});

test.run();
