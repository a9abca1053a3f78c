import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Window } from 'happy-dom';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lessonNames } from '../../site/build/lessons.js';
import { builtSite } from './built-site.js';

const folder = await builtSite();

/** Where the site is imagined to be. An address that is not relative leads out of it. */
const ROOT = 'http://127.0.0.1/some/where/';
const { document } = new Window();

function readPage(address) {
  // Nothing in a template is loaded or run.
  const template = document.createElement('template');
  template.innerHTML = readFileSync(join(folder, address), 'utf8');
  const valuesOf = (name) =>
    [...template.content.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name));
  return { ids: valuesOf('id'), links: [...valuesOf('href'), ...valuesOf('src')] };
}

const pages = new Map(
  readdirSync(folder, { recursive: true })
    .filter((address) => address.endsWith('.html'))
    .map((address) => [address, readPage(address)]),
);
const sections = JSON.parse(readFileSync(join(folder, 'search.json'), 'utf8'));
pages.set('search.json', { ids: [], links: sections.map(({ id }) => id) });

/** The links of a page that stay on its host, each with the file and the anchor that it leads to. */
const linksOf = (address) =>
  pages
    .get(address)
    .links.filter((link) => !/^(https?|data|mailto):/.test(link))
    .map((link) => {
      const [url, anchor] = decodeURI(new URL(link, ROOT + address).href).split('#');
      const file = url.startsWith(ROOT) && url.replace(/\/$/, '/index.html').slice(ROOT.length);
      return { link, file, anchor };
    });

test('every link, anchor, image, script, style and search result resolves, under any path', () => {
  const resolves = ({ file, anchor }) =>
    file &&
    existsSync(join(folder, file)) &&
    statSync(join(folder, file)).isFile() &&
    (!anchor || pages.get(file)?.ids.includes(anchor));
  const broken = [...pages.keys()].flatMap((address) =>
    linksOf(address)
      .filter((link) => !resolves(link))
      .map(({ link }) => `${address}: ${link}`),
  );
  assert.equal(broken, []);
});

test('the front page leads to every lesson and every page of the manual', () => {
  const reached = new Set(['index.html']);
  for (const address of reached)
    if (pages.has(address)) for (const { file } of linksOf(address)) reached.add(file);
  const manual = readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => name.replace(/(^one-page|README)\./, 'index.').replace(/md$/, 'html'));
  const wanted = [
    'game/index.html',
    ...lessonNames().flatMap((name) => [`${name}/index.html`, `${name}/picture.png`]),
    ...manual.map((name) => `docs/${name}`),
    ...['readme', 'changelog', 'contributing', 'starter', 'license'].map(
      (name) => `docs/${name}.html`,
    ),
  ];
  assert.equal(
    wanted.filter((address) => !reached.has(address)),
    [],
  );
});

test("a lesson's page links to the manual, and to each section of it that its README does", () => {
  for (const name of lessonNames()) {
    const { links } = pages.get(`${name}/index.html`);
    assert.ok(links.includes('../docs/'), name);
    const readme = readFileSync(`demos/${name}/README.md`, 'utf8');
    assert.match(readme, /\/docs\/[\w-]+\.md#/, `${name} links to no section`);
    for (const [, doc, anchor] of readme.matchAll(/\(\.\.\/\.\.\/docs\/([\w-]+)\.md(.*?)\)/g))
      assert.ok(links.includes(`../docs/${doc}.html${anchor}`), `${name}: ${doc}`);
  }
});

test('the manual opens on the one page, which is first in its contents', () => {
  const [, title] = /^# (.+)/.exec(readFileSync('docs/one-page.md', 'utf8'));
  const html = (address) => readFileSync(join(folder, address), 'utf8');
  assert.match(html('docs/index.html'), `<title>${title} - `);
  assert.match(html('docs/saves.html'), '<h2>Manual</h2><ul><li><a href="index.html">');
  assert.match(html('index.html'), '<a href="./docs/index.html">Manual</a>');
});

test('no page has an id twice', () => {
  const repeated = [...pages].flatMap(([address, { ids }]) =>
    ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${address}#${id}`),
  );
  assert.equal(repeated, []);
});

test('a fixture that the docs link to is copied byte for byte', () => {
  const path = 'tests/fixtures/save-format-2.json';
  assert.ok(readFileSync(join(folder, 'files', path)).equals(readFileSync(path)));
});

test.run();
