import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratch } from './scratch.js';

/** Type-checks `files` as a user's strict project would, and gives the compiler's complaints. */
export function compile(files, compilerOptions = {}) {
  const tsconfig = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { moduleDetection: 'force', ...compilerOptions },
    include: ['*.ts'],
    exclude: [],
  };
  // Under node_modules, so that the files can import what the checkout has installed.
  const folder = scratch(
    { ...files, 'tsconfig.json': JSON.stringify(tsconfig) },
    resolve('node_modules/.cache'),
  );
  const { stdout, stderr, status } = spawnSync(resolve('node_modules/.bin/tsc'), ['-p', '.'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return status === 0 ? '' : stdout + stderr || 'tsc failed';
}
