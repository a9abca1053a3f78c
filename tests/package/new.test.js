// `scenelet new`, by each way that there is to get it.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { copyOfNewGame, newGame } from '../support/new-game.js';
import { pack, sh } from '../support/project.js';
import { scratch } from '../support/scratch.js';
import { assertRefused, noNetwork, start } from './command.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** A clone with nothing installed. It is of the working tree, so that uncommitted work is tested too. */
function freshClone() {
  const clone = scratch();
  const files = sh('git ls-files --cached --others --exclude-standard').trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  return clone;
}

/** The words of the README's line that matches `pattern`, with its placeholders filled in. */
function readmeCommand(pattern, values) {
  const [line] = pattern.exec(read('README.md'));
  const filled = (word) =>
    Object.entries(values).reduce((text, [from, to]) => text.replace(from, () => to), word);
  return line.replace(/ *#.*/, '').split(' ').map(filled);
}

/** The text of all the source in a project. */
const sourceOf = (game) =>
  readdirSync(join(game, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => read(game, 'src', path))
    .join('\n');

test("from a bare clone, the README's command makes a game that outlives the clone and a move", async () => {
  const [clone, cwd] = [freshClone(), scratch()];
  const words = readmeCommand(/^npx \/path.*/m, {
    '/path/to/scenelet': clone,
    'my-game': "Zoë's café & co",
  });
  const npx = (env) => start(words, cwd, { npm_config_yes: 'true', ...env }).ended;

  assertRefused(await npx(await noNetwork()), 'Check your network');
  assert.equal(readdirSync(cwd), []);

  const { status, stdout, stderr } = await npx();
  assert.is(status, 0, stderr);
  assert.match(stdout, /Building.*Making.*Installing.*npm start.*zoes-cafe-co\.zip/s);
  const game = sh(`${/^ +cd .*/m.exec(stdout)[0]} && pwd`, cwd).trim();
  assert.is(JSON.parse(read(game, 'package.json')).name, 'zoes-cafe-co');
  assert.match(read(game, 'index.html'), '<title>Zoë’s Café & Co</title>');

  const moved = join(scratch(), 'un été');
  renameSync(game, moved);
  rmSync(clone, { recursive: true });
  // npm's cache has the library by now, which would hide a wrong path from `npm ci`.
  assert.match(read(moved, 'package-lock.json'), '"resolved": "file:vendor/scenelet-');
  assert.match(sh('npm ci && npm test', moved), /Passed: +[1-9]/);
});

test("the README's git commands work where npm refuses git by default, as npm 12 does", async () => {
  const [repository, game, existing] = [freshClone(), scratch(), scratch({ 'package.json': '{}' })];
  const author = '-c user.name=test -c user.email=test@example.com';
  sh(`git init -q && git add -A && git ${author} commit -qm test`, repository);
  const run = (pattern, cwd) => {
    const words = readmeCommand(pattern, { '/path/to/scenelet': repository, 'my-game': '.' });
    return start(words, cwd, { npm_config_yes: 'true', npm_config_allow_git: 'none' }).ended;
  };

  const [made, added] = await Promise.all([
    run(/^npx .*git\+file:.*/m, game),
    run(/^npm install .*git\+file:.*/m, existing),
  ]);
  for (const { status, stderr } of [made, added]) assert.is(status, 0, stderr);
  assert.not.match(made.stdout, ' cd ');
  rmSync(repository, { recursive: true });
  assert.match(sh('npm test', game), /Passed: +[1-9]/);
  sh(`node --input-type=module --eval "import { run } from 'scenelet'"`, existing);
});

test("the README's tarball command starts below a folder with a package.json", async () => {
  const cwd = join(scratch({ 'package.json': '{}', 'games/notes': '' }), 'games');
  const words = readmeCommand(/^npx .*\.tgz.*/m, { '/path/to/scenelet.tgz': await pack() });
  const { stdout, stderr } = await start([...words, '--help'], cwd, { npm_config_yes: 'true' })
    .ended;
  assert.match(stdout, 'Usage: scenelet new', stderr);
});

test('`npm run phone` serves the game beyond localhost, with no flag for PowerShell to lose', async () => {
  const cwd = await copyOfNewGame();
  const server = start(['npm', 'run', 'phone'], cwd);
  try {
    // Without --host, Vite prints a hint in the place of an address.
    assert.not.match(await server.printed(/Local:.*\n.*\n/), 'use --host');
  } finally {
    server.pressCtrlC();
    await server.ended;
  }
});

test('from a tarball, each game has its own save, and git leaves out only what can be made again', async () => {
  const games = [await newGame(), await newGame({ startail: true })];
  const saves = games.map((game) => /'my-game\.[0-9a-f]{8}'/.exec(sourceOf(game))[0]);
  assert.is.not(saves[0], saves[1]);
  for (const game of games) {
    assert.not.match(sourceOf(game), /save-name|'startail'/);
    const git = `git --git-dir=${scratch()} --work-tree=.`;
    const kept = sh(`${git} init -q && ${git} ls-files --others --exclude-standard`, game);
    assert.match(kept, /^vendor\/scenelet-.*\.tgz$/m);
    assert.not.match(kept, 'node_modules');
  }
});

test("--startail has Startail's files in place of the small game's", async () => {
  const game = await newGame({ startail: true });
  for (const part of ['src', 'tests'])
    assert.equal(readdirSync(join(game, part)), readdirSync(join('demos/game', part)));
  assert.is(read(game, 'index.html'), read('demos/game/index.html'));
});

test.run();
