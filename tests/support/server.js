import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { stripVTControlCharacters } from 'node:util';

export function freePort() {
  const server = createServer();
  return new Promise((done) =>
    server.listen(0, '127.0.0.1', () => done(server.address().port)),
  ).finally(() => server.close());
}

/** Runs a dev server until `use(address)` has ended. The address is the first that it prints. */
export async function withServer(command, options, use) {
  const server = spawn(command, {
    ...options,
    shell: true,
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    const address = await new Promise((resolve, reject) => {
      let output = '';
      server.stdout.on('data', (chunk) => {
        output += stripVTControlCharacters(`${chunk}`);
        const [found] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output) ?? [];
        if (found) resolve(found);
      });
      server.on('exit', () => reject(new Error(`"${command}" ended: ${output}`)));
    });
    await use(address);
  } finally {
    if (server.exitCode === null) process.kill(-Number(server.pid));
  }
}
