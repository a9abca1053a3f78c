import { build } from 'esbuild';
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

/** Writes the package's modules and declarations to dist/. */
export async function buildLibrary() {
  rmSync('dist', { recursive: true, force: true });
  await build({
    entryPoints: {
      index: 'lib/index.ts',
      testing: 'lib/testing/index.ts',
      dev: 'lib/dev/index.ts',
    },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
  });
  // For pages with no build step.
  const page = { entryPoints: ['lib/index.ts'], bundle: true, minify: true, target: 'es2022' };
  await build({ ...page, format: 'esm', outfile: 'dist/scenelet.min.js' });
  await build({
    ...page,
    format: 'iife',
    globalName: 'scenelet',
    outfile: 'dist/scenelet.global.js',
  });
  execSync('npx --no-install tsc -p scripts/build/tsconfig.declarations.json', {
    stdio: 'inherit',
  });
}
