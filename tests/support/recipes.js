// The code that a docs page shows, for tests to run as it stands.
import { transformSync } from 'esbuild';
import { marked } from 'marked';
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import * as scenelet from 'scenelet';
import * as testing from 'scenelet/testing';

/** The blocks of `language` between `heading` and the next heading, joined. Throws if there are none. */
export function codeUnder(page, heading, language = 'ts') {
  const blocks = [];
  let section;
  for (const { type, text, lang } of marked.lexer(readFileSync(page, 'utf8'))) {
    if (type === 'heading') section = text;
    else if (type === 'code' && lang === language && section === heading) blocks.push(text);
  }
  if (!blocks.length) throw new Error(`${page} has no ${language} code under "${heading}"`);
  return blocks.join('\n');
}

/** A recipe as a JavaScript module that also exports its top-level `names`. A test page can bundle it. */
export function recipeModule(page, heading, names = [], format = 'esm') {
  const code = `${codeUnder(page, heading)}\nexport { ${names.join()} };`;
  return transformSync(code, { loader: 'ts', format }).code;
}

/**
 * Runs a recipe in Node, with `simulate` in place of `run`. Returns its top-level `names`, and as
 * `game` the simulation that it started. `globals` are what it uses without importing. `options`
 * takes what the recipe passes to `run`, and returns what to pass to `simulate`.
 *
 * @example
 * const { game, newSlot } = runRecipe('docs/saves.md', 'Save slots', { names: ['newSlot'] });
 */
export function runRecipe(page, heading, { names, globals = {}, options = (given) => given } = {}) {
  let game;
  const run = (first, given = {}) => (game = testing.simulate(first, options(given)));
  const imports = { scenelet: { ...scenelet, run }, 'scenelet/testing': testing };
  const module = {};
  const scope = { ...globals, module, require: (path) => imports[path] };
  const code = recipeModule(page, heading, names, 'cjs');
  compileFunction(code, Object.keys(scope), { filename: `${page}: ${heading}` })(
    ...Object.values(scope),
  );
  return { game, ...module.exports };
}
