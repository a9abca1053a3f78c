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
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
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

test('every link to a file leads to one', () => {
  for (const page of PAGES) {
    for (const [, path] of read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(page), path)), `${page} links to ${path}`);
    }
  }
});

test.run();
