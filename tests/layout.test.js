import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Window } from 'happy-dom';

const files = readdirSync('lib', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join('lib', name));
/** Type imports too. */
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/from '(.*)';$/gm)].map(([, path]) =>
    join(dirname(file), path),
  );
const folderOf = (file) => dirname(file).split('/')[1] ?? '';

/** The rooms of the library, from the bottom up. Each may import from those before it. */
const ROOMS = ['input', 'canvas', 'core', 'ui', 'helpers', 'browser', 'plugins', 'save'];
const TOOLS = ['tape', 'testing', 'dev'];

test('no import forms a cycle', () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.not(trail.includes(file), [...trail, file].join(' > '));
    if (!cleared.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});

test('the library has these rooms, and three files at the top', () => {
  assert.equal(
    readdirSync('lib').sort(),
    [...ROOMS, ...TOOLS, 'index.ts', 'run.ts', 'scene.ts'].sort(),
  );
});

test('no import points up', () => {
  const order = ['lib/scene.ts', ...ROOMS, 'lib/run.ts', 'lib/index.ts', ...TOOLS];
  const levelOf = (file) => order.indexOf(folderOf(file) || file);
  for (const file of files) {
    assert.equal(
      importsOf(file).filter((other) => levelOf(other) > levelOf(file)),
      [],
      file,
    );
  }
});

test('no module has a variable, and none changes a prototype of the language', () => {
  for (const file of files)
    assert.not.match(
      readFileSync(file, 'utf8'),
      /^(export )?(let|var) |Function\.prototype/m,
      file,
    );
});

/** The browser's globals that these files, and all that they import, use. */
function browserGlobalsIn(entryPoints) {
  const window = new Window();
  const names = Object.keys(window).filter((name) => /^\w+$/.test(name) && !(name in globalThis));
  const extra = [
    'navigator',
    'localStorage',
    'document',
    'window',
    'requestAnimationFrame',
    'getComputedStyle',
    'devicePixelRatio',
    'OffscreenCanvas',
    'fetch',
  ];
  // esbuild replaces only true globals, never a local or a field of the same name.
  const define = Object.fromEntries([...names, ...extra].map((name) => [name, `BROWSER_${name}`]));
  const { outputFiles } = buildSync({
    entryPoints,
    define,
    bundle: true,
    format: 'esm',
    write: false,
    outdir: 'out',
  });
  return [...new Set(outputFiles.flatMap(({ text }) => text.match(/(?<=BROWSER_)\w+/g) ?? []))];
}

test('the rooms below browser/, tapes and the testing kit use no DOM', () => {
  assert.equal(
    browserGlobalsIn(
      files.filter((file) => /^(input|canvas|core|ui|helpers|tape|testing)$/.test(folderOf(file))),
    ),
    [],
  );
  assert.ok(browserGlobalsIn(['lib/run.ts']).includes('document'));
});

test('the library has no runtime dependency', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(
    [
      dependencies,
      peerDependencies,
      files.flatMap(importsOf).filter((file) => !files.includes(file)),
    ],
    [undefined, undefined, []],
  );
});

test.run();
