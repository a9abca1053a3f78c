import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch } from '../support/scratch.js';

const read = (path) => readFileSync(path, 'utf8');

test("the template's game is within 200 lines", () => {
  const files = readdirSync('create/template/src').filter((file) => file.endsWith('.ts'));
  const code = files.map((file) => read(`create/template/src/${file}`)).join('');
  assert.ok(code.match(/\n/g).length <= 200);
});

test('its own tests fail at a value that cannot be saved, and name it', () => {
  const paths = [
    ...readdirSync('create/template/src').map((file) => `src/${file}`),
    'tests/game.test.ts',
  ];
  const files = Object.fromEntries(paths.map((path) => [path, read(`create/template/${path}`)]));
  // A new saved field, which no assertion looks at.
  files['src/scenes.ts'] = files['src/scenes.ts']
    .replace('{ best: 0 }', '{ best: 0, average: 0 }')
    .replace('advance(orbit, dt);', '$& shared.average = orbit.score / 0;');
  const [{ text: input }] = buildSync({
    entryPoints: [join(scratch(files), 'tests/game.test.ts')],
    alias: { scenelet: './lib/index.ts', 'scenelet/testing': './lib/tools/testing/index.ts' },
    external: ['uvu'],
    bundle: true,
    format: 'cjs',
    write: false,
  }).outputFiles;
  const { stdout } = spawnSync(process.execPath, { input, encoding: 'utf8' });
  assert.match(stdout, /average.*cannot be saved.*Passed: +0/s);
});

test('the tools that it shares with the library have the same versions', () => {
  const [ours, its] = ['package.json', 'create/template/package.json'].map(
    (path) => JSON.parse(read(path)).devDependencies,
  );
  for (const name of ['tsx', 'typescript', 'uvu']) assert.is(its[name], ours[name], name);
});

test.run();
