import { build, context } from 'esbuild';
import { marked } from 'marked';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const lessons = readdirSync('demos').filter((name) => /^\d\d-/.test(name));

function options(live) {
  const reload = live
    ? `new EventSource('/esbuild').addEventListener('change', () => location.reload());`
    : '';
  mkdirSync('site', { recursive: true });
  const head =
    '<!doctype html><meta charset="utf-8"><title>scenelet</title><link rel="icon" href="data:,">';
  writeFileSync(
    'site/index.html',
    head + lessons.map((name) => `<p><a href="${name}/">${name}</a>`).join(''),
  );
  for (const name of lessons) {
    mkdirSync(`site/${name}`, { recursive: true });
    const words = marked.parse(readFileSync(`demos/${name}/README.md`, 'utf8'), { async: false });
    const script = `<script type="module">import { start } from './lesson.js'; start(); ${reload}</script>`;
    writeFileSync(`site/${name}/index.html`, head + words + script);
  }
  return {
    entryPoints: lessons.map((name) => `./demos/${name}/lesson.ts`),
    outdir: 'site',
    bundle: true,
    format: 'esm',
  };
}

export async function buildSite() {
  await build(options(false));
}

export async function serveSite(port) {
  const site = await context(options(true));
  await site.watch();
  const server = await site.serve({ host: '127.0.0.1', port, servedir: 'site' });
  console.log(`The demos are at http://127.0.0.1:${server.port}/`);
}
