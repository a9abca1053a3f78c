import { marked } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { newGame } from '../support/new-game.js';
import { unpacked } from '../support/project.js';

/** The links in a page that lead to no file. Those to headings are checked in tests/docs.test.js. */
function deadLinks(page) {
  const html = marked.parse(readFileSync(page, 'utf8'));
  return [...html.matchAll(/<(?:a href|img src)="(?!https?:)([^"#]+)/g)]
    .filter(([, path]) => !existsSync(join(dirname(page), decodeURI(path))))
    .map(([, path]) => `${page}: ${path}`);
}

test('the package holds the manual, and all that it links to', async () => {
  const folder = await unpacked();
  const pages = readdirSync(folder, { recursive: true }).filter(
    (path) => path.endsWith('.md') && !path.startsWith('create/template/'),
  );
  assert.ok(pages.includes('README.md') && pages.includes('docs/api.md'));
  assert.equal(
    pages.flatMap((page) => deadLinks(join(folder, page))),
    [],
  );
});

test("the package leaves out the site's source", async () => {
  assert.not(existsSync(join(await unpacked(), 'site')));
});

test("the links in a new game's README work", async () => {
  for (const startail of [false, true])
    assert.equal(deadLinks(join(await newGame({ startail }), 'README.md')), []);
});

test.run();
