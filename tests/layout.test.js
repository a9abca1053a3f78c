import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Window } from 'happy-dom';

const files = readdirSync('lib', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join('lib', name));
const read = (file) => readFileSync(file, 'utf8');
const importsOf = (file, pattern = /^(?:import|export) (?!type )[^;]* from '(\..*)';$/gm) =>
  [...read(file).matchAll(pattern)].map(([, path]) => join(dirname(file), path));
const WITH_TYPES = /from '(\..*)';$/gm;
const isTool = (file) => file.startsWith(join('lib', 'tools'));

test('no import of code forms a cycle', () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.not(trail.includes(file), [...trail, file].join(' > '));
    if (!cleared.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
  assert.ok(importsOf('lib/run.ts').includes(join('lib', 'loop.ts')));
});

test('the heart fits on a screen', () => {
  const linesOf = (file) => read(file).split('\n').length - 1;
  assert.ok(linesOf('lib/loop.ts') < 100);
});

/** Lowest first. The core is the other files at the top of lib/. */
const ORDER =
  'scene.ts data input canvas core stack browser run.ts helpers plugins save ui index.ts tools';

function rankOf(file) {
  const [, name, inFolder] = file.split(sep);
  const parts = ORDER.split(' ');
  assert.ok(!inFolder || parts.includes(name), `${name}/ has no place in the order`);
  return parts.indexOf(parts.includes(name) ? name : 'core');
}

test("imports run one way, and so do types, but for the stack's, which the core names", () => {
  const isStackType = (file, other) =>
    rankOf(file) === rankOf(join('lib', 'loop.ts')) &&
    other === join('lib', 'stack', 'types.ts') &&
    !importsOf(file).includes(other);
  const upward = files.flatMap((file) =>
    importsOf(file, WITH_TYPES)
      .filter((other) => rankOf(other) > rankOf(file) && !isStackType(file, other))
      .map((other) => `${file} > ${other}`),
  );
  assert.equal(upward, []);
});

test('no tool calls run', () => {
  const importsRun = (file) => importsOf(file, WITH_TYPES).includes(join('lib', 'run.ts'));
  assert.equal(files.filter(importsRun), [join('lib', 'index.ts')]);
});

const CHANGE = String.raw`(\.(push|pop|shift|unshift|splice|sort|set|add|delete|clear)\(|(\.\w+|\[[^\]]*\])+ *(\+\+|--|[-+*/|&?]*=[^=>]))`;

/** The variables of a module that can change: a `let`, or a `const` whose contents the file changes. */
const stateIn = (source) =>
  [...source.matchAll(/^(?:export )?(const|let|var) (\w+)/gm)]
    .filter(
      ([, kind, name]) =>
        kind !== 'const' || new RegExp(`(?<![.\\w])${name}${CHANGE}`).test(source),
    )
    .map(([, , name]) => name);

test('no module has state, but for the watchers of moves, which are made with no ctx', () => {
  assert.equal(
    files.flatMap((file) => stateIn(read(file))),
    ['watchers'],
  );
  const sample = 'let a;\nconst b = [];\nconst c = {};\nconst d = [1];\nb.push(d[0]);\nc.x ??= 1;';
  assert.equal(stateIn(sample), ['a', 'b', 'c']);
});

test('each name in `states` belongs to one file', () => {
  const NAME = /\bstateOf\([\w.]+, '([^']+)'|\.states(?:\.(\w+)|\['([^']+)'])/g;
  const namesIn = (file) => [...read(file).matchAll(NAME)].map((match) => match.slice(1).join(''));
  const names = files.flatMap((file) => [...new Set(namesIn(file))]);
  assert.equal(names, [...new Set(names)]);
  assert.ok(names.includes('layer') && names.includes('hidden'));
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

test('the loop, the stack, tapes and data use no DOM', () => {
  const core =
    /^lib.((?!run|index)[\w-]+\.ts|data|input|canvas|helpers|stack.(?!effects)|ui.paragraph|tools.tape)/;
  assert.equal(browserGlobalsIn(files.filter((file) => core.test(file))), []);
  assert.ok(browserGlobalsIn(['lib/run.ts']).includes('document'));
});

test('the library has no runtime dependency', () => {
  const { dependencies, peerDependencies } = JSON.parse(read('package.json'));
  const importers = files.filter(
    (file) => !isTool(file) && /from '[^.]/.test(read(file).replace(/^ \*.*/gm, '')),
  );
  assert.equal([dependencies, peerDependencies, importers], [undefined, undefined, []]);
});

test.run();
