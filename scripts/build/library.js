import { buildSync } from 'esbuild';
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** One build for all three entry points, so that they share their code and their short names. */
const MODULES = {
  entryPoints: { index: 'lib/index.ts', testing: 'lib/testing/index.ts', dev: 'lib/dev/index.ts' },
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
};

/** What makes the production build. Quoted names count too, as in `'_entries' in flow`. */
export const PRODUCTION_OPTIONS = {
  dropLabels: ['CHECK'],
  mangleProps: /^_[a-z]/,
  mangleQuoted: true,
};

/**
 * A short name for each internal property. It keeps its underscore, as some are put on a game's own
 * functions, where a bare `t` or `x` could be taken already.
 */
function shortNames() {
  const { mangleCache } = buildSync({
    ...MODULES,
    ...PRODUCTION_OPTIONS,
    mangleCache: {},
    outdir: 'dist',
    write: false,
  });
  return Object.fromEntries(
    Object.entries(mangleCache).map(([name, short]) => [name, `_${short}`]),
  );
}

/** Writes the default build's modules to `outdir`, and the production build's to a folder in it. */
export function buildModules(outdir) {
  buildSync({ ...MODULES, outdir });
  buildSync({
    ...MODULES,
    ...PRODUCTION_OPTIONS,
    mangleCache: shortNames(),
    outdir: join(outdir, 'production'),
  });
}

/** Writes the package's modules and declarations to dist/. */
export function buildLibrary() {
  rmSync('dist', { recursive: true, force: true });
  buildModules('dist');
  // For pages with no build step. People develop on these, so they keep the checks.
  const page = { entryPoints: ['lib/index.ts'], bundle: true, minify: true, target: 'es2022' };
  buildSync({ ...page, format: 'esm', outfile: 'dist/scenelet.min.js' });
  buildSync({
    ...page,
    format: 'iife',
    globalName: 'scenelet',
    outfile: 'dist/scenelet.global.js',
  });
  execSync('npx --no-install tsc -p scripts/build/tsconfig.declarations.json', {
    stdio: 'inherit',
  });
}
