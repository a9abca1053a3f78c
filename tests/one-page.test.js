import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as scenelet from 'scenelet';
import { simulate } from 'scenelet/testing';
import { runRecipe } from './support/recipes.js';

const PAGE = 'docs/one-page.md';
const read = (page) => readFileSync(page, 'utf8');
const wordsIn = (page) => read(page).match(/\S+/g).length;
const linkedNames = (text) => [...text.matchAll(/\[`(\w+)[^`]*`\]\(/g)].map(([, name]) => name);

test('the one page has at most 2,000 words, and the README and the manual 26,752', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const all = pages.reduce((sum, name) => sum + wordsIn(`docs/${name}`), wordsIn('README.md'));
  assert.ok(wordsIn(PAGE) <= 2000 && all <= 26_752, `They have ${wordsIn(PAGE)} and ${all}`);
});

test('it links every export that the manual lists', () => {
  const listed = linkedNames(read('docs/api.md').replace(/^.*?## Exports/s, ''));
  const linked = linkedNames(read(PAGE));
  assert.ok(listed.includes('run'));
  assert.equal(
    listed.filter((name) => !linked.includes(name)),
    [],
  );
});

test('its shop talks, sells, and goes back to the level', () => {
  const { shop } = runRecipe(PAGE, 'Dialogue', { names: ['shop'], globals: scenelet });
  const { pressed, push } = scenelet;
  const level = (ctx, events) => (scenelet.clear(ctx), pressed(events, 'KeyE') && push(shop()));
  const game = simulate(level, { shared: { gold: 7 } });
  game.press('KeyE');
  game.wait(0.1);
  game.press('Space');
  game.frame();
  assert.equal(game.texts, ['Welcome, traveler!']);
  game.press('Pointer');
  game.wait(0.1);
  game.click('Yes');
  game.wait(1);
  assert.equal([game.shared.gold, game.stack, game.texts], [2, ['level'], []]);
});

test.run();
