import { serve } from './browser.js';

/** A server whose `/answers` does, `/fails` does, and `/hangs` does. `log` has what it saw. */
export async function serveScores() {
  const log = [];
  const origin = await serve((request, response) => {
    const [path] = request.url.split('?');
    log.push(path);
    response.setHeader('access-control-allow-origin', '*');
    if (path === '/hangs') response.on('close', () => log.push('hung up'));
    else if (path === '/fails') response.writeHead(503).end();
    else response.end('[{"name":"José 桜","score":9}]');
  });
  async function until(entry) {
    for (let tries = 0; !log.includes(entry); tries++) {
      if (tries > 2000) throw new Error(`The server never saw ${entry}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
  return { origin, log, until };
}
