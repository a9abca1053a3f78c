// What `npm run zip` makes of a project's own files, and what it refuses.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { copyOfNewGame } from '../support/new-game.js';
import { untilDrawn, watchTexts } from '../support/page-texts.js';
import { NPM_ENV } from '../support/project.js';
import { serveFolder } from '../support/site.js';

const { test, visit } = browserSuite('npm run zip');
const cwd = await copyOfNewGame();
const PAGE = fs.readFileSync(join(cwd, 'index.html'), 'utf8');
const svg = (width, padding = 0) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1">${' '.repeat(padding)}</svg>`;

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), text);
  }
}

/** Runs the script in a project that has only these sources. `prepare` may change them first. */
function zip(files, prepare) {
  for (const path of ['src', 'tests', 'public'])
    fs.rmSync(join(cwd, path), { recursive: true, force: true });
  write({ 'index.html': PAGE, 'my-game.zip': 'an older game', ...files });
  prepare?.();
  const options = { cwd, env: NPM_ENV, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync('npm', ['run', 'zip'], options);
  return { status, output: stdout + stderr };
}

function refusalOf(files, prepare) {
  const { status, output } = zip(files, prepare);
  assert.is(status, 1, output);
  for (const path of ['my-game.zip', 'dist']) assert.not.ok(fs.existsSync(join(cwd, path)));
  return output;
}

test('refuses a type error, and a build that fails', () => {
  assert.match(refusalOf({ 'src/main.ts': 'export const x: number = "";' }), /main\.ts.1.*TS2322/);
  assert.match(refusalOf({ 'src/main.ts': 'import "./gone.css";' }), 'gone.css');
});

test('refuses each file that players would not get, with its line and the reason', () => {
  const faults = [
    ["new URL('./gone.svg', import.meta.url);", 'no file src/gone.svg'],
    ["new URL('./Art/ship.svg', import.meta.url);", 'wrong case. The file is src/art/ship.svg'],
    ['new URL(`./gone/${name}.svg`, import.meta.url);', 'no file src/gone/*.svg'],
    ["new URL('./art/', import.meta.url);", 'no file src/art/'],
    ['new URL(name, import.meta.url);', 'cannot tell'],
    ['new URL(`${name}.svg`, import.meta.url);', 'cannot tell'],
    ["new URL('./art/' + name, import.meta.url);", 'cannot tell'],
    ['const base = import.meta.url; console.log(base);', 'cannot tell'],
    ["imageAt('/fixed.svg');", 'not in the release'],
    ["imageAt('../fixed.svg');", 'not in the release'],
    ["imageAt('Fixed.svg');", 'not in the release'],
    ["imageAt('fixed.svg');", "may get the old 'fixed.svg' with the new code"],
    ["new URL('/fixed.svg', import.meta.url);", 'may get the old'],
    ["imageAt('/ship.png');", 'not in the release'],
    ["imageAt(name ? 'ship.png' : name);", 'not in the release'],
    ["const LEVELS = 'levels.json?v=2'; jsonAt<number[]>(LEVELS);", 'not in the release'],
    ["new Audio('theme.mp3');", 'not in the release'],
    ["new Image().src = 'moon.png';", 'not in the release'],
    ["['src/art/ship.svg'].map((path) => imageAt(path));", 'not in the release'],
    ['console.log(`/src/art/${name}.svg`);', 'not in the release'],
    ["console.log('src/art/' + name);", 'not in the release'],
  ];
  const kept = (code) => code.replace(/^((?:new URL|imageAt).*);$/, 'console.log($1);');
  const output = refusalOf({
    'src/main.ts': `import { imageAt, jsonAt } from 'scenelet'; const { name } = window; // Zoë’s 桜
      ${faults.map(([code]) => kept(code)).join('\n')}`,
    'src/art/ship.svg': svg(1),
    'public/fixed.svg': svg(1),
    'index.html': PAGE.replace(
      '<body>',
      '<body><img src="logo.png"><script src="sdk.js"></script>',
    ),
  });
  faults.forEach(([code, reason], index) => {
    const line = output.split('\n').find((each) => each.startsWith(`- src/main.ts:${index + 2}:`));
    assert.ok(line?.includes(reason), `${code}\n${output}`);
  });
  assert.match(output, /index\.html.*'logo\.png' is not in the release/);
  assert.match(output, /index\.html.*'sdk\.js' is not in the release/);
});

test("refuses what is past itch.io's limits", () => {
  const long = `${'a'.repeat(120)}/${'b'.repeat(120)}`;
  const many = Array.from({ length: 997 }, (_, index) => [`public/${index}.txt`, '']);
  const output = refusalOf(
    {
      ...Object.fromEntries(many),
      [`public/${long}`]: '',
      'public/film.mp4': '',
      'src/main.ts': '',
    },
    () => fs.truncateSync(join(cwd, 'public/film.mp4'), 501 * 2 ** 20),
  );
  for (const reason of ['1001 files', 'takes 500', `at most: ${long}`, 'MB at most: film.mp4'])
    assert.match(output, reason);
});

test('takes each form that works, and gives a changed file a new name', async () => {
  const files = {
    'src/main.ts': `import { imageAt, jsonAt, load, run, text } from 'scenelet';
      const art = (name: string) => imageAt(new URL(\`./art/\${name}\`, import.meta.url));
      const globbed = import.meta.glob<string>('/src/art/*.svg', { eager: true, import: 'default' });
      const { later } = await import('./later.ts');
      const tasks = [
        art('small.svg'),
        imageAt(new URL('art/größer 1.svg', import.meta.url)),
        imageAt(globbed['/src/art/small.svg']!),
        imageAt('./fixed.svg'), // @vite-ignore
        jsonAt<{ width: number }>(new URL('./levels.json', import.meta.url)),
      ];
      run(load(tasks, (all) => (ctx) => text(ctx, \`\${later} \${all.map(({ width }) => width)}\`, 9, 9)));
      if (import.meta.env.DEV) jsonAt('/tests/game.tape.json');
      Object.assign(window, {
        unused: (id: string) => [
          jsonAt('/scores'),
          jsonAt('https://example.com/top.json'),
          jsonAt('/api/top.json'), // @vite-ignore
          new URL(/* @vite-ignore */ id, import.meta.url),
          navigator.serviceWorker.register('sw.js'),
          ['screenshot.png', 'package.json is fine', \`/\${id}\`, '1.5', '100%.png', '</script>'],
        ],
      });`,
    'src/later.ts': `export const later = 'Widths';`,
    'src/art/small.svg': svg(1),
    'src/art/größer 1.svg': svg(2, 5000),
    'src/levels.json': `{"width":4}${' '.repeat(5000)}`,
    'public/fixed.svg': svg(3),
    'public/sw.js': '',
    'public/app.webmanifest': '{}',
    'index.html': PAGE.replace(
      '</head>',
      `<link rel="manifest" href="app.webmanifest">
      <!--
      <img src="old.png"> -->
      <link rel="prefetch" href="/hosts.css"> <!-- @vite-ignore -->
      </head>`,
    ),
  };
  const address = await serveFolder(join(cwd, 'dist'));
  const levelsName = () => fs.readdirSync(join(cwd, 'dist')).find((name) => name.endsWith('.json'));

  const { status, output } = zip(files);
  assert.is(status, 0, output);
  const page = await visit(address);
  await page.evaluate(watchTexts);
  await untilDrawn(page, 'Widths 1,2,1,3,4');
  assert.is(await page.$('#loading'), null);

  const first = levelsName();
  zip({ ...files, 'src/levels.json': files['src/levels.json'].replace('4', '5') });
  assert.match(levelsName(), /^levels-/);
  assert.is.not(levelsName(), first);
});

test("runs another module of the page before the game's, as npm start does", () => {
  const sdk = '<script type="module" src="https://example.com/sdk.js"></script>';
  const { status, output } = zip({
    'src/main.ts': 'console.log("the game");',
    'index.html': PAGE.replace('</head>', `${sdk}\n</head>`),
  });
  assert.is(status, 0, output);
  assert.match(fs.readFileSync(join(cwd, 'dist/index.html'), 'utf8'), /sdk\.js.*the game/s);
});

test('makes a page that shows a throw in a module, in persist or in the first factory', async () => {
  const { status, output } = zip({
    'src/module.ts': `if (location.search === '?module') throw new Error('in a module');`,
    'src/main.ts': `import { persist, run, type Scene } from 'scenelet';
      import './module.ts';
      if (location.search === '?persist') persist('game', ['best'] as never);
      if (location.search === '?await') await Promise.reject(new Error('after an await'));
      function title(): Scene {
        throw new Error('in the factory');
      }
      run(title());`,
  });
  assert.is(status, 0, output);
  const address = await serveFolder(join(cwd, 'dist'));
  const page = await visit('about:blank');
  const messages = { module: 'a module', persist: 'persist', await: 'an await', '': 'factory' };
  for (const [query, message] of Object.entries(messages)) {
    await page.goto(`${address}?${query}`);
    const shown = await page.waitForSelector('dialog[open] samp');
    assert.match(await shown.evaluate(({ textContent }) => textContent), message);
  }
});

test.run();
