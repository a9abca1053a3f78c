import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as main from 'scenelet';
import * as dev from 'scenelet/dev';
import * as testing from 'scenelet/testing';
import { lessonNames } from '../../site/build/lessons.js';
import { searchEntries } from '../../site/build/search-entries.js';
import { createSearch } from '../../site/search-index.ts';

const sections = searchEntries();
const find = createSearch(sections);
const firstFor = (query) => find(query)[0]?.id;

test('the name of any export, or of any type, finds the section that defines it first', () => {
  const lists = readFileSync('docs/api.md', 'utf8').replace(/^.*?^## Exports/ms, '');
  const links = [...lists.matchAll(/\[`(\w+)`\]\(([\w-]+)\.md(#.*?)?\)/g)];
  assert.equal(
    Object.keys({ ...main, ...dev, ...testing }).filter(
      (name) => !links.some(([, linked]) => linked === name),
    ),
    [],
  );
  for (const [, name, page, anchor] of links) {
    const address = `docs/${page}.html`;
    const top = sections.find(({ id }) => id.startsWith(address));
    assert.is(firstFor(name), anchor ? address + anchor : top.id, name);
  }
});

test('a name is known as a call, in a question and in another case, and is listed once', () => {
  for (const query of ['pop()', '`pop`', 'how do I use pop?', 'POP'])
    assert.is(firstFor(query), firstFor('pop'), query);
  const ids = find('pop').map(({ id }) => id);
  assert.ok(ids.length > 1);
  assert.equal(ids, [...new Set(ids)]);
});

test('the name of another engine finds its table first', () => {
  assert.is(firstFor('pygame'), './#coming-from-pygame');
  for (const engine of ['Phaser', 'kaplay'])
    assert.is(firstFor(engine), './#coming-from-phaser-or-kaplay');
});

test('each lesson is found by its number, by its title and by its words', () => {
  for (const name of lessonNames()) {
    const [, title] = /^# (.+)/.exec(readFileSync(`demos/${name}/README.md`, 'utf8'));
    const ids = find(title).map(({ id }) => id);
    assert.ok(ids.slice(0, 12).includes(`${name}/`), title);
    assert.is(firstFor(`lesson ${parseInt(name, 10)}`), `${name}/`);
  }
  assert.is(firstFor('sunset scene'), '01-functions/');
});

test('a question and a pasted error find their page', () => {
  assert.match(firstFor('how do I load an image?'), 'docs/loading.html');
  assert.match(
    firstFor('<b>TypeError: persist("zzz") needs a migrate function'),
    'docs/saves.html',
  );
});

test.run();
