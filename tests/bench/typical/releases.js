// Each game as its players get it: built, gzipped, and on a server of its own.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { measure } from '../../../scripts/size/measure.js';
import { serve } from '../../support/browser.js';
import { copyOfNewGame } from '../../support/new-game.js';
import { sh } from '../../support/project.js';
import { scratch } from '../../support/scratch.js';
import { ENGINES, titleOf } from '../peers/engines.js';

const GAMES = './tests/bench/typical/games';

/** How first-frame.js can tell that each game has drawn its title. */
const TITLE_SIGNS = {
  bare: 'backdrop',
  scenelet: 'text',
  kontra: 'highlight',
  littlejs: 'text',
  kaplay: 'texture',
};

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const pageWith = (body) => `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><body style="background:#000">${body}`;

/** Lines that are neither blank nor a comment. The rules, which all share, are in another file. */
const linesOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => !/^\s*(\/\/|$)/.test(line)).length;

/** Serves `files`, and an empty page at /blank. */
async function host(files) {
  const packed = new Map(
    Object.entries(files).map(([name, contents]) => [`/${name}`, gzipSync(contents, { level: 9 })]),
  );
  const origin = await serve(({ url }, response) => {
    if (url === '/blank')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(pageWith(''));
    if (!packed.has(url)) return response.writeHead(404).end();
    const type = TYPES[extname(url)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
    response.end(packed.get(url));
  });
  return { origin, gzipped: [...packed.values()].reduce((sum, { length }) => sum + length, 0) };
}

async function typicalGame(name, title, { onePage = false } = {}) {
  const path = `${GAMES}/${name}.js`;
  const { code } = measure(`import '${path}';`);
  const files = onePage
    ? { 'index.html': pageWith(`<script type="module">${code}</script>`) }
    : { 'index.html': pageWith('<script type="module" src="game.js"></script>'), 'game.js': code };
  return { title, lines: linesOf(path), titleSign: TITLE_SIGNS[name], ...(await host(files)) };
}

/** What is in the zip of a project that `scenelet new` has just made. */
async function template() {
  const folder = scratch();
  sh(`npm run zip && unzip my-game.zip -d "${folder}"`, await copyOfNewGame());
  const files = Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
  const title = "A new project's release, one page";
  return { title, isTemplate: true, titleSign: 'text', ...(await host(files)) };
}

export async function buildReleases() {
  return [
    await typicalGame('bare', 'By hand'),
    await typicalGame('scenelet', 'scenelet'),
    await typicalGame('kontra', titleOf(ENGINES.kontra)),
    await typicalGame('littlejs', titleOf(ENGINES.littlejs)),
    await typicalGame('kaplay', titleOf(ENGINES.kaplay)),
    await template(),
    await typicalGame('bare', 'By hand, one page', { onePage: true }),
  ];
}
