//   node build.js          writes the game to dist/, for any static host
//   node build.js serve    serves it, and reloads the page when the code changes; PORT sets the port
import { build, context } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';

const options = { entryPoints: ['main.ts'], bundle: true, format: 'esm' };

if (process.argv[2] === 'serve') {
  const reload = `new EventSource('/esbuild').addEventListener('change', () => location.reload());`;
  // The bundle stays in memory, and the page and its assets are served from where they are.
  const game = await context({
    ...options,
    outdir: '.',
    write: false,
    sourcemap: true,
    define: { DEV: 'true' },
    banner: { js: reload },
  });
  await game.watch();
  const { port } = await game.serve({
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 8000),
    servedir: '.',
  });
  console.log(`The game is at http://127.0.0.1:${port}/`);
} else {
  rmSync('dist', { recursive: true, force: true });
  await build({
    ...options,
    outdir: 'dist',
    minify: true,
    // scenelet's smaller build, without its checks for programmers' mistakes.
    conditions: ['production', 'module'],
    define: { DEV: 'false' },
  });
  cpSync('index.html', 'dist/index.html');
  cpSync('assets', 'dist/assets', { recursive: true });
}
