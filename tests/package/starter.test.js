import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch } from '../support/scratch.js';

const cwd = join(scratch(), 'my-game');
const npm = (command) => execSync(`npm ${command}`, { cwd, encoding: 'utf8', stdio: 'pipe' });

test("the README's steps copy the game out as a project", () => {
  const [, steps] = /^```sh\n(.*?)^```/ms.exec(readFileSync('demos/game/README.md', 'utf8'));
  execSync(`set -e\n${steps.replaceAll('../my-game', `'${cwd}'`)}`, { stdio: 'pipe' });
  const { dependencies } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  assert.equal(Object.keys(dependencies), ['scenelet']);
});

test('its tools have the versions that the library has', () => {
  const toolsOf = (path) => JSON.parse(readFileSync(path, 'utf8')).devDependencies;
  const root = toolsOf('package.json');
  assert.equal({ ...root, ...toolsOf('demos/game/package.json') }, root);
});

test('it builds a static folder', () => {
  npm('run build');
  assert.equal(readdirSync(join(cwd, 'dist')), ['assets', 'index.html', 'main.js']);
  assert.equal(readdirSync(join(cwd, 'dist/assets')), readdirSync('demos/game/assets'));
});

test('its release has the production build of the library', () => {
  const release = readFileSync(join(cwd, 'dist/main.js'), 'utf8');
  assert.match(release, 'requestAnimationFrame');
  assert.not.match(release, 'needs a scene');
});

test('its tests pass', () => {
  assert.match(stripVTControlCharacters(npm('test')), /Total: +([1-9]\d+)\s+Passed: +\1\s/);
});

test('it serves itself, and tells the page of a change', async () => {
  const env = { ...process.env, PORT: '0' };
  const server = spawn('npm', ['start', '--silent'], { cwd, env, detached: true });
  const signal = AbortSignal.timeout(30_000);
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(
      await once(server.stdout, 'data', { signal }),
    );
    const get = (path) =>
      fetch(address + path, { signal, headers: { accept: 'text/event-stream' } });
    assert.match(await (await get('')).text(), 'src="main.js"');
    assert.match(await (await get('main.js')).text(), 'EventSource');
    assert.is((await (await get('assets/levels.json')).json()).length, 7);

    const { body } = await get('esbuild');
    appendFileSync(join(cwd, 'main.ts'), 'console.log(1);\n');
    let news = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      if ((news += chunk).includes('main.js')) break;
    }
    assert.match(news, 'event: change');
  } finally {
    process.kill(-Number(server.pid));
  }
});

test("its types check, against the library's own", () => {
  assert.not.throws(() => npm('run check'));
  appendFileSync(join(cwd, 'main.ts'), 'fit({ pixelated: 1 });\n');
  assert.throws(
    () => npm('run check'),
    ({ stdout }) => stdout.includes('main.ts'),
  );
});

test.run();
