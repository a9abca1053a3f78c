// Follows docs/first-game.md, with each file as the page shows it.
import { buildSync } from 'esbuild';
import { marked } from 'marked';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as scenelet from 'scenelet';
import { simulate } from 'scenelet/testing';
import { compile } from './support/compile.js';
import { scratch } from './support/scratch.js';

/** The reader's folder after each listing. The sentence before a listing ends with its file's name. */
function foldersOf(page) {
  const blocks = marked.lexer(readFileSync(page, 'utf8')).filter(({ type }) => type !== 'space');
  let files = {};
  return blocks.flatMap(({ type, lang, text }, index) => {
    if (type !== 'code' || lang === 'sh') return [];
    const [, name] = /`([^`]+)`:$/.exec(blocks[index - 1].text);
    files = { ...files, [name]: text };
    return { name, files };
  });
}

const FOLDERS = foldersOf('docs/first-game.md');
const FINISHED = FOLDERS.at(-1).files;
/** The reader looks at the game after each new main.ts. */
const STAGES = FOLDERS.filter(({ name }) => name === 'src/main.ts').map(({ files }) => files);

function bundle(files, entry, options) {
  const folder = scratch(files);
  const entryPoints = [join(folder, entry)];
  return buildSync({ entryPoints, bundle: true, format: 'cjs', write: false, ...options })
    .outputFiles[0].text;
}

/** Returns a function that starts main.ts under `simulate`. Each visit finds what the last one saved. */
function visitsTo(files, isDev = false) {
  const define = { 'import.meta.env.DEV': String(isDev) };
  const code = bundle(files, 'src/main.ts', { external: ['scenelet'], define });
  const saves = new Map();
  const storage = {
    getItem: (key) => saves.get(key),
    setItem: (key, save) => saves.set(key, save),
  };
  return () => {
    let game;
    compileFunction(code, ['showProblem', 'require'])(assert.unreachable, () => ({
      ...scenelet,
      run(first, options) {
        game = simulate(first, options);
        return { done: new Promise(() => {}) };
      },
      dev: (factory, options) => (game = simulate(factory(), options)),
      fit: () => () => {},
      persist: (name, defaults, options) =>
        scenelet.persist(name, defaults, { ...options, storage }),
    }));
    return game;
  };
}

function runItsTest(files) {
  const alias = { scenelet: './lib/index.ts', 'scenelet/testing': './lib/tools/testing/index.ts' };
  const input = bundle(files, 'tests/game.test.ts', { alias, external: ['uvu'] });
  return execFileSync(process.execPath, { input, encoding: 'utf8', stdio: 'pipe' });
}

test("each stage compiles with a new project's tsconfig", () => {
  const { compilerOptions } = JSON.parse(readFileSync('create/template/tsconfig.json', 'utf8'));
  const stages = [...STAGES.slice(0, -1), FINISHED].flatMap((files, stage) =>
    Object.entries(files).map(([name, code]) => [`${stage}/${name}`, code]),
  );
  // `compile` starts from the top of the folder. Vite declares `import.meta.env`.
  const all = `${stages.map(([name]) => `import './${name}';`).join('')}
    declare global { interface ImportMeta { env: { DEV: boolean } } }`;
  const files = { ...Object.fromEntries(stages), 'all.ts': all };
  assert.is(compile(files, { ...compilerOptions, types: [] }), '');
});

test('each npm command is one that a new project has', () => {
  const { scripts } = JSON.parse(readFileSync('create/template/package.json', 'utf8'));
  const pages = ['first-game', 'ship-it'].map((name) => readFileSync(`docs/${name}.md`, 'utf8'));
  const names = [...pages.join().matchAll(/npm (?:run )?(\w+)/g)].map(([, name]) => name);
  assert.equal(
    [...new Set(names)].map((name) => [name, name in scripts]),
    [
      ['start', true],
      ['phone', true],
      ['test', true],
      ['zip', true],
    ],
  );
});

test('each stage starts on the screen that the page describes', () => {
  assert.equal(
    STAGES.map((files) => visitsTo(files)().texts),
    [['Hello'], ['Tap', 'Score: 0', 'Time: 10'], ['Best: 0', 'Bubbles', 'Play', 'Name: nobody']],
  );
});

test('the finished game counts only hits, and keeps the name and the best score', () => {
  const visit = visitsTo(FINISHED);
  const game = visit();
  game.click('Name: nobody');
  game.fill('Name', 'José');
  game.press('Enter');
  for (const hits of [3, 1]) {
    game.click('Play');
    game.click({ x: 0, y: 0 });
    for (let hit = 0; hit < hits; hit++) game.click('Tap');
    game.wait(11);
    assert.equal(game.texts, [`You popped ${hits}`, 'Menu']);
    game.click('Menu');
  }
  assert.equal(visit().texts, ['Best: 3', 'Bubbles', 'Play', 'Name: José']);
});

test('the finished game starts on its title under npm start too', () => {
  assert.ok(visitsTo(FINISHED, true)().texts.includes('Bubbles'));
});

test('two tabs of the finished game keep the higher score', () => {
  const visit = visitsTo(FINISHED);
  const tabs = [visit(), visit()];
  tabs[0].shared.best = 2;
  tabs[1].shared.best = 5;
  for (const tab of tabs) tab.wait(1);
  assert.is(visit().shared.best, 5);
});

test("the page's own test passes", () => {
  assert.match(runItsTest(FINISHED), /Passed: +1/);
});

test("the page's own test fails if the best score is not kept", () => {
  const forgetful = FINISHED['src/play.ts'].replace(/shared\.best = .*/, '');
  assert.throws(
    () => runItsTest({ ...FINISHED, 'src/play.ts': forgetful }),
    ({ stdout }) => /Passed: +0/.test(stdout),
  );
});

test.run();
