import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { serve } from './browser.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
};

/** Serves a folder under a sub-path and nothing outside it, and gives its address. */
export async function serveFolder(folder) {
  const prefix = '/some/where/';
  const origin = await serve(({ url }, response) => {
    const path = new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(prefix.length));
    if (!path.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'text/plain',
        'access-control-allow-origin': '*',
      })
      .end(readFileSync(file));
  });
  return origin + prefix;
}
