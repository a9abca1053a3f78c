import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildCopy } from '../build/copy.js';

const TSCONFIGS = buildCopy();

/** Bundles and minifies a program as a user's bundler would, and returns its code and its bytes. */
export function minify(contents, { resolveDir = '.', ...options } = {}) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: 'ts' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    ...options,
  });
  const [{ contents: bytes, text }] = outputFiles;
  return { code: text, minified: bytes.length, gzipped: gzipSync(bytes, { level: 9 }).length };
}

/** The same, with one build of the package, fresh from the source, as `scenelet`. */
export const measure = (contents, build = 'production', resolveDir = '.') =>
  minify(contents, { resolveDir, tsconfig: TSCONFIGS[build] });

/** The high-score game as a whole program, with `extras` imported and kept alive beside it. */
export function highScoreGame(...extras) {
  const lesson = readFileSync('demos/03-shared/lesson.ts', 'utf8');
  const program = lesson.replace(/^export const start.*=> /m, '').replace(/^export /gm, '');
  return extras.length ? `${program}\nexport { ${extras.join()} } from 'scenelet';` : program;
}

export const WHOLE_LIBRARY = `export * from 'scenelet';`;
