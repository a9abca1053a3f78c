import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** esbuild ignores types, so TypeScript checks them beside it, and reports in the terminal. */
export function watchTypes() {
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
  const flags = ['--watch', '--preserveWatchOutput', '--pretty', `${!!process.stdout.isTTY}`];
  // Through a pipe, so that if only this process is killed, the checker ends at its next report.
  const checker = spawn(process.execPath, [tsc, ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  checker.stdout.pipe(process.stdout);
  checker.stderr.pipe(process.stderr);
}
