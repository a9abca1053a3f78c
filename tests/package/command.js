// Runs `scenelet new` as a terminal does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as assert from 'uvu/assert';
import { NPM_ENV } from '../support/project.js';
import { scratch } from '../support/scratch.js';
import { freePort } from '../support/server.js';

/** Starts a command. `ended` gives its status and output, and `printed(pattern)` waits for output. */
export function start([program, ...args], cwd, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...NPM_ENV, ...env }, detached: true });
  const output = { stdout: '', stderr: '' };
  for (const stream of Object.keys(output))
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));

  async function printed(pattern) {
    while (!pattern.test(output.stdout)) {
      const hasEnded = await Promise.race([ended, once(child.stdout, 'data').then(() => false)]);
      assert.not(hasEnded, `It ended before ${pattern}:\n${output.stdout}${output.stderr}`);
    }
    return output.stdout;
  }

  return {
    ended,
    printed,
    pressCtrlC: () => child.exitCode === null && process.kill(-Number(child.pid), 'SIGINT'),
  };
}

/** Settings that leave npm with an empty cache, and a registry at this port. */
export const registryAt = (port) => ({
  npm_config_registry: `http://127.0.0.1:${port}/`,
  npm_config_noproxy: '127.0.0.1',
  npm_config_cache: scratch(),
});

export const noNetwork = async () => ({
  ...registryAt(await freePort()),
  npm_config_fetch_retries: '0',
});

/** Checks that a command failed with one line, which has `reason` in it. */
export function assertRefused({ status, stderr }, reason) {
  assert.match(stderr, /^scenelet: .*\n$/);
  assert.match(stderr, reason);
  assert.ok(status > 0);
}
