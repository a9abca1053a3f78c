import { build, context } from 'esbuild';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { filesOf, lessonNames, readGuide, readLesson } from './lessons.js';
import { frontPage } from './front-page.js';
import { LESSON_ENTRIES, LESSON_FILES, lessonPage, stagePage } from './lesson-page.js';

import * as page from './lesson-page.js';

const { LESSON_OPTIONS = {} } = page;

// A page in the back-forward cache must let go of its connection, as a browser allows only six.
const RELOAD = `<script>
  addEventListener('pageshow', () => {
    const changes = new EventSource('/esbuild');
    changes.addEventListener('change', () => location.reload());
    addEventListener('pagehide', () => changes.close(), { once: true });
  });
</script>`;

/** Each page by its path, as a function that makes it. esbuild calls them again after an edit. */
function pagesOf(names, live) {
  const top = (html) => html + (live ? RELOAD : '');
  const lessonAt = (index) => names[index] && readLesson(names[index]);
  const game = () => top(readFileSync('demos/game/index.html', 'utf8'));
  return Object.fromEntries([
    ['index.html', () => top(frontPage(names.map(readLesson), readGuide(), live))],
    ['game/index.html', game],
    ...(live ? [['game/dev.html', () => `${game()}<script>window.DEV = true</script>`]] : []),
    ...names.flatMap((name, index) => [
      [
        `${name}/index.html`,
        () => top(lessonPage(lessonAt(index), lessonAt(index - 1), lessonAt(index + 1))),
      ],
      [`${name}/stage.html`, () => stagePage(lessonAt(index))],
    ]),
  ]);
}

function optionsFor(outdir, live) {
  const names = lessonNames();
  const pages = pagesOf(names, live);
  const assets = [...names, 'game']
    .map((name) => `${name}/assets`)
    .filter((folder) => existsSync(`demos/${folder}`))
    .flatMap((folder) => readdirSync(`demos/${folder}`).map((file) => `${folder}/${file}`));
  const entry = (from, to) => ({ in: from, out: join(parse(to).dir, parse(to).name) });

  const made = {};

  // Pages and files go through esbuild too, so that an edit to any of them reloads the browser.
  const files = {
    name: 'files',
    setup(builder) {
      const watchFiles = [
        ...names.flatMap(filesOf),
        'demos/game/index.html',
        'demos/README.md',
      ].map((file) => resolve(file));
      builder.onResolve({ filter: /^(page|copy|once):/ }, ({ path }) => ({
        namespace: path.slice(0, 4),
        path: path.slice(5),
      }));
      builder.onLoad({ namespace: 'page', filter: /./ }, ({ path }) => ({
        contents: pages[path](),
        loader: 'copy',
        watchFiles,
      }));
      builder.onLoad({ namespace: 'once', filter: /./ }, async ({ path }) => ({
        contents: await (made[path] ??= LESSON_FILES[path]()),
        loader: 'copy',
      }));
      builder.onLoad({ namespace: 'copy', filter: /./ }, ({ path }) => ({
        contents: readFileSync(path),
        loader: 'copy',
        watchFiles: [resolve(path)],
      }));
    },
  };

  return {
    entryPoints: [
      ...LESSON_ENTRIES.map((file) =>
        entry(`demos/gallery/${file}`, file),
      ),
      entry('demos/game/main.ts', 'game/main.js'),
      entry('copy:docs/game.png', 'game.png'),
      ...assets.map((path) => entry(`copy:demos/${path}`, path)),
      ...Object.keys(LESSON_FILES).map((path) => entry(`once:${path}`, path)),
      ...Object.keys(pages).map((path) => entry(`page:${path}`, path)),
    ],
    outdir,
    tsconfig: 'tsconfig.json',
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: !live,
    sourcemap: live,
    write: !live,
    logLevel: 'warning',
    ...LESSON_OPTIONS,
    // The game's two pages share one bundle, and dev.html sets the flag.
    define: { DEV: live ? 'window.DEV' : 'false', ...LESSON_OPTIONS.define },
    plugins: [files, ...(LESSON_OPTIONS.plugins ?? [])],
  };
}

/** Writes the gallery as a static site. */
export async function buildSite(outdir = 'site') {
  rmSync(outdir, { recursive: true, force: true });
  await build(optionsFor(outdir, false));
}

/** Serves the gallery from memory, on `port` or on a free one from 8000 up. */
export async function serveSite(port) {
  const site = await context(optionsFor('site', true));
  await site.watch();
  const server = await site.serve({ host: '127.0.0.1', port });
  console.log(`The demos are at http://127.0.0.1:${server.port}/`);
}
