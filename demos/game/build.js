//   node build.js          writes the game to dist/, for any static host
//   node build.js serve    serves it, and reloads the page after an edit; PORT sets the port
import { build } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { serve } from './tools/serve.js';
import { watchTypes } from './tools/watch-types.js';

const options = { entryPoints: ['main.ts'], bundle: true, format: 'esm' };

if (process.argv[2] === 'serve') {
  try {
    const address = await serve(
      { ...options, sourcemap: true, define: { DEV: 'true' } },
      process.env.PORT || '8000',
    );
    console.log(`The game is at ${address}`);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  watchTypes();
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
