import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { buildModules } from './library.js';

/**
 * Builds the package in a folder that goes when the process does, so that tests and measurements
 * never meet a stale or half-written dist/. Returns, for each build, the path of a tsconfig file
 * that sends esbuild's and tsx's imports of scenelet to the files that `exports` names for it.
 */
export function buildCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'scenelet-build-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  cpSync('package.json', join(folder, 'package.json'));
  buildModules(join(folder, 'dist'));
  const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

  function tsconfigFor(build) {
    const paths = Object.entries(exports)
      .filter(([, files]) => files.types)
      .map(([entry, files]) => [posix.join(name, entry), [files[build]]]);
    const tsconfig = {
      extends: resolve('tsconfig.json'),
      compilerOptions: { paths: Object.fromEntries(paths) },
    };
    const path = join(folder, `tsconfig.${build}.json`);
    writeFileSync(path, JSON.stringify(tsconfig));
    return path;
  }

  return { default: tsconfigFor('default'), production: tsconfigFor('production') };
}
