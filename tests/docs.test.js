import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as main from 'scenelet';
import * as dev from 'scenelet/dev';
import * as testing from 'scenelet/testing';
import { compile } from './support/compile.js';

const ENTRY_POINTS = { scenelet: main, 'scenelet/dev': dev, 'scenelet/testing': testing };
const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const LINKING_PAGES = [
  ...PAGES,
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('demos', { recursive: true })
    .filter((path) => /(?<!node_modules.*)README\.md$/.test(path))
    .map((path) => `demos/${path}`),
];
const read = (page) => readFileSync(page, 'utf8');
const examplesIn = (page) =>
  [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

/** What an example with no imports may use. It is compiled as the body of a scene. */
const SETTING = `
  ${Object.entries(ENTRY_POINTS)
    .map(([path, exports]) => `import { ${Object.keys(exports).join()} } from '${path}';`)
    .join('\n')}
  import type { Events, MenuItem, Next, Plugin, Scene } from 'scenelet';
  import * as assert from 'uvu/assert';
  declare function readFileSync(path: string, encoding: 'utf8'): string;
  interface Shared { highScore: number }
  declare const title: () => Scene<Shared>, play: () => Scene<Shared>, pause: () => Scene;
  async function example(ctx: CanvasRenderingContext2D, events: Events, dt: number, shared: Shared): Promise<Next<Shared>>
`;

test('every example compiles', () => {
  const files = PAGES.flatMap((page) =>
    examplesIn(page).map((code, index) => [
      `${page.replaceAll('/', '-')}-${index + 1}.ts`,
      /^import /m.test(code) ? code : `${SETTING} {{\n${code}}}`,
    ]),
  );
  assert.is(compile(Object.fromEntries(files)), '');
});

test('a wrong example would not compile', () => {
  assert.match(compile({ 'wrong.ts': `${SETTING} { pressed(events, 'space'); }` }), '"space"');
});

test('every export is called in an example', () => {
  const code = PAGES.flatMap(examplesIn).join('\n');
  const names = Object.values(ENTRY_POINTS).flatMap((exports) => Object.keys(exports));
  assert.equal(
    names.filter((name) => !new RegExp(`(?<![.\\w])${name}(<.*>)?\\(`).test(code)),
    [],
  );
});

/** The names that a module exports. It reads the source, as types are gone at run time. */
function exportsOf(file) {
  const source = read(file);
  const matches = (pattern) => [...source.matchAll(pattern)].map(([, match]) => match);
  return [
    ...matches(/^export (?:type )?\{([^}]*)\}/gm).flatMap((list) => list.match(/\w+(?=\s*(,|$))/g)),
    ...matches(/^export (?:type|interface|function|const) (\w+)/gm),
    ...matches(/^export (?:type )?\* from '(.*)'/gm).flatMap((path) =>
      exportsOf(join(dirname(file), path)),
    ),
  ];
}

for (const [entry, values] of Object.entries(ENTRY_POINTS)) {
  test(`the front page lists exactly the exports of ${entry}, types too`, () => {
    const section = read('docs/api.md')
      .split(/^## /m)
      .find((text) => text.startsWith(`Exports of \`${entry}\``));
    const listed = [...section.matchAll(/^\[`(\w+)`\]\(.+\)[,.]$/gm)]
      .map(([, name]) => String(name))
      .sort();
    assert.equal(
      listed,
      exportsOf(
        join(entry.replace('scenelet/', 'lib/tools/').replace('scenelet', 'lib'), 'index.ts'),
      ).sort(),
    );
    assert.equal(
      listed.filter((name) => /^[a-z]/.test(name)),
      Object.keys(values).sort(),
    );
  });
}

const markdown = new Marked(gfmHeadingId());
const valuesIn = (text, pattern) =>
  [...markdown.parse(text).matchAll(pattern)].map(([, value]) => value);

/** The links in `text` that lead to no file, or to no heading in it, if `text` stood on `page`. */
function brokenLinks(page, text = read(page)) {
  return valuesIn(text, /<(?:a href|img src)="(?!https?:)([^"]*)"/g)
    .filter((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target)) return true;
      if (!anchor) return false;
      const file = target.endsWith('.md') ? target : join(target, 'README.md');
      return !existsSync(file) || !valuesIn(read(file), /<h\d id="([^"]*)"/g).includes(anchor);
    })
    .map((link) => `${page}: ${link}`);
}

test('every link leads to a file, and to a heading in it', () => {
  assert.equal(
    LINKING_PAGES.flatMap((page) => brokenLinks(page)),
    [],
  );
});

test('a link to a missing file or heading would be found', () => {
  const text = '[a](gone.md) [b](scenes.md#gone) [c](#gone) [d](scenes.md#moves) [e](#the-words)';
  assert.equal(brokenLinks('docs/api.md', text), [
    'docs/api.md: gone.md',
    'docs/api.md: scenes.md#gone',
    'docs/api.md: #gone',
  ]);
});

test.run();
