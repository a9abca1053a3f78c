// What `scenelet new` says and leaves when it makes no game.
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { namesFor } from '../../create/src/names.ts';
import { unpacked } from '../support/project.js';
import { scratch } from '../support/scratch.js';
import { assertRefused, noNetwork, registryAt, start } from './command.js';

const BIN = join(await unpacked(), 'create/bin.js');
const scenelet = (args, cwd, env) => start(['node', BIN, ...args], cwd, env);
const contentsOf = (folder) => readdirSync(folder, { recursive: true });

test('--help and --version answer, and make nothing', async () => {
  const cwd = scratch();
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const answer = await scenelet(['--version'], cwd).ended;
  assert.equal(answer, { status: 0, stdout: `${version}\n`, stderr: '' });
  for (const args of [[], ['--startail'], ['-h'], ['new', 'game', '--help']])
    assert.match((await scenelet(args, cwd).ended).stdout, 'scenelet new NAME [--startail]');
  assert.equal(contentsOf(cwd), []);
});

for (const [args, reason] of [
  [['make', 'game'], 'no command "make"'],
  [['new'], 'needs a name'],
  [['new', ''], 'needs a name'],
  [['new', 'my', 'game'], 'put it in quotes'],
  [['new', 'game', '--startale'], 'no option "startale"'],
  [['new', 'game', '--startail=no'], 'takes no value'],
  [['new', 'a<b>/game'], 'it has "<"'],
  [['new', 'two\nlines'], 'it has "\\n"'],
  [['new', 'game.'], 'ends with a dot'],
  [['new', 'NUL'], 'keeps that name'],
  [['new', 'é'.repeat(128)], 'too long'],
  [['new', 'game #2'], 'no #'],
  [['new', '100%/game'], 'no %'],
  [['new', '${HOME}'], 'no ${'],
  [['new', 'full'], 'not empty'],
  [['new', '.'], 'not empty'],
  [['new', 'full/.notes'], 'is a file'],
  [['new', 'full/.notes/game'], 'not a directory'],
]) {
  test(`${JSON.stringify(args).slice(0, 40)} is refused, and nothing changes`, async () => {
    const cwd = scratch({ 'full/.notes': 'mine' });
    assertRefused(await scenelet(args, cwd).ended, reason);
    assert.equal(contentsOf(cwd), ['full', 'full/.notes']);
    assert.is(readFileSync(join(cwd, 'full/.notes'), 'utf8'), 'mine');
  });
}

test('a link is judged by the folder that it leads to', async () => {
  const cwd = scratch({ 'back\\slash/notes': '' });
  symlinkSync('back\\slash', join(cwd, 'link'));
  assertRefused(await scenelet(['new', 'link/game'], cwd).ended, 'no \\');
});

test("on Windows, a path that breaks npm's scripts is refused, wherever the character is", async () => {
  const cwd = scratch({
    'windows.cjs': `Object.defineProperty(process, 'platform', { value: 'win32' });`,
    'R&D/notes': '',
    'plain/notes': '',
  });
  symlinkSync('plain', join(cwd, 'a&b'));
  const before = contentsOf(cwd);
  const node = ['node', '-r', join(cwd, 'windows.cjs'), BIN];
  for (const [from, name, reason] of [
    ['.', 'Cats & Dogs', /On Windows, npm's scripts.*no &/],
    ['.', 'x^2/game', /no \^/],
    ['R&D', 'game', /no &/],
    ['.', 'a&b/game', /no &/],
  ]) {
    const command = start([...node, 'new', name], join(cwd, from), await noNetwork());
    assertRefused(await command.ended, reason);
  }
  assert.equal(contentsOf(cwd), before);
});

test("a file manager's own files do not count against an empty folder, and they stay", async () => {
  const notes = ['.DS_Store', '._.DS_Store', '.directory', 'Desktop.ini', 'Thumbs.db'];
  const cwd = scratch(Object.fromEntries(notes.map((name) => [name, ''])));
  assertRefused(await scenelet(['new', '.'], cwd, await noNetwork()).ended, 'Check your network');
  assert.equal(new Set(contentsOf(cwd)), new Set(notes));

  writeFileSync(join(cwd, 'my-desktop.ini'), '');
  assertRefused(await scenelet(['new', '.'], cwd).ended, 'it holds "my-desktop.ini"');
});

test('a Node that Vite does not run on is refused', async () => {
  for (const version of ['18.20.0', '20.18.3', '21.7.0', '22.11.0']) {
    const cwd = scratch({
      'old.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    });
    const result = await start(['node', '-r', './old.cjs', BIN, 'new', 'game'], cwd).ended;
    assertRefused(result, `This is Node ${version}`);
    assert.equal(contentsOf(cwd), ['old.cjs']);
  }
});

test('with no network, the folders that it made go, and an empty one that was there stays', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'empty'));
  for (const name of ['games/new', 'empty']) {
    const result = await scenelet(['new', name], cwd, await noNetwork()).ended;
    assertRefused(result, 'Check your network');
    assert.equal(contentsOf(cwd), ['empty']);
  }
});

test('Ctrl-C during the install leaves only what someone else has written', async () => {
  const silent = createServer().listen(0, '127.0.0.1').unref();
  await once(silent, 'listening');
  const cwd = scratch();
  const command = scenelet(['new', 'games/new'], cwd, registryAt(silent.address().port));
  await Promise.race([once(silent, 'request'), command.ended]);
  writeFileSync(join(cwd, 'games/notes.txt'), 'mine');
  command.pressCtrlC();
  const result = await command.ended;
  assertRefused(result, 'Stopped');
  assert.is(result.status, 130);
  assert.equal(contentsOf(cwd), ['games', 'games/notes.txt']);
});

test("any folder's name gives a title that is only text, and a name that npm takes", () => {
  for (const [folder, title, name] of [
    ['space_race-2', 'Space Race 2', 'space-race-2'],
    ['e\u0301te\u0301', 'Été', 'ete'],
    ['星の猫', '星の猫', 'game'],
    ['<b>`${x}` "[a]" \\ &lt;', 'B X A & Lt', 'b-x-a-lt'],
    ['___', 'Game', 'game'],
  ]) {
    const names = namesFor(join('games', folder));
    assert.equal([names.title, names.package], [title, name]);
  }
});

test.run();
