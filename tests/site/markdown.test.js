import { readFileSync } from 'node:fs';
import { Window } from 'happy-dom';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { render, sectionsIn } from '../../site/build/docs/markdown.js';
import { docsPage } from '../../site/build/docs/page.js';

/** The elements that match `selector` when `markdown` is a page of the manual. */
function select(markdown, selector) {
  const { body } = new Window().document;
  body.innerHTML = render(markdown, 'docs/saves.md', 'docs/saves.html').html;
  return [...body.querySelectorAll(selector)];
}
const textsOf = (...args) => select(...args).map(({ textContent }) => textContent);
const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

test('a link that works on GitHub leads to the same thing on the site', () => {
  const links = {
    'scenes.md#run': 'scenes.html#run',
    'one-page.md': 'index.html',
    '../CONTRIBUTING.md': 'contributing.html',
    '#format-2': '#format-2',
    '../README.md#release-it': 'readme.html#release-it',
    '../LICENSE': 'license.html',
    '../demos/README.md#coming-from-pygame': '../#coming-from-pygame',
    '../demos/16-tapes': '../16-tapes/',
    '../demos/03-shared/lesson.ts': '../03-shared/',
    '../demos/game/': '../game/',
    '../demos/game/README.md': 'starter.html',
    '../demos/game/src/main.ts': '../files/demos/game/src/main.ts.html',
    '../demos/game/src/rules': '../files/demos/game/src/rules.html',
    '../tests/fixtures/save-format-1.json': '../files/tests/fixtures/save-format-1.json',
    'https://example.com/a.md': 'https://example.com/a.md',
  };
  for (const [written, wanted] of Object.entries(links))
    assert.is(select(`[a](${written})`, 'a')[0].getAttribute('href'), wanted);
});

test("headings have GitHub's anchors, and each page counts its repeats afresh", () => {
  const markdown = '## `fit({ expand })`, and more\n## Rules\n## Rules';
  const ids = () => select(markdown, 'h2').map(({ id }) => id);
  assert.equal(ids(), ['fit-expand--and-more', 'rules', 'rules-1']);
  assert.equal(ids(), ['fit-expand--and-more', 'rules', 'rules-1']);
});

test("a heading is as it was written, in the search and in its page's contents", () => {
  const markdown = '## `jsonAt<T>(url)`\n## *Tom* & "Jo\'s" `&lt;` [link](a.md)';
  const written = ['jsonAt<T>(url)', 'Tom & "Jo\'s" &lt; link'];
  assert.equal(
    sectionsIn(markdown).map(({ heading }) => heading),
    written,
  );
  const page = {
    address: 'docs/a.html',
    title: 'A',
    ...render(markdown, 'docs/a.md', 'docs/a.html'),
  };
  const template = new Window().document.createElement('template');
  template.innerHTML = docsPage(page, []);
  assert.equal(
    [...template.content.querySelectorAll('#site-contents a')].map((link) => link.textContent),
    written,
  );
});

test('code is colored, and stays the text that was written', () => {
  const code = "const tag = '<b>&amp;</b>';\n\n// <i>\nrun(title());";
  assert.equal(textsOf(fenced('ts', code), '.keyword, .string, .comment, .call'), [
    'const',
    "'<b>&amp;</b>'",
    '// <i>',
    'run',
    'title',
  ]);
  for (const language of ['ts', 'tsx', 'json', 'html', 'mermaid', ''])
    assert.equal(textsOf(fenced(language, code), 'pre'), [code]);
});

test("the starter's diagram is a table with all of its arrows", () => {
  const readme = readFileSync('demos/game/README.md', 'utf8');
  assert.is(select(readme, '.scene-map li').length, readme.match(/ (-->|-\.->)[ |]/g).length);
  const diagram = 'flowchart TD\n  s0["play"]\n  s1["pause"]\n  s0 -->|push| s1\n  s1 -.-> s0';
  assert.equal(textsOf(fenced('mermaid', diagram), 'tbody :is(th, td)'), [
    'play',
    '→ pause push',
    'pause',
    '⇢ play pop',
  ]);
});

test.run();
