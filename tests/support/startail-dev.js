// The finished game under `dev`, with a tape to come back to.
import { buildSync } from 'esbuild';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gamePage } from '../../site/build/game-page.js';
import { scratch } from './scratch.js';
import { serveFolder } from './site.js';

/** Serves the game's own page, but with what `dev` returns as the global `game`. */
export function serveUnderDev() {
  const folder = scratch({ 'index.html': gamePage() });
  cpSync('demos/game/src/assets', join(folder, 'assets'), { recursive: true });
  const contents = readFileSync('demos/game/src/main.ts', 'utf8').replace(
    /\bdev\(/,
    'window.game = dev(',
  );
  buildSync({
    stdin: { contents, resolveDir: 'demos/game/src', loader: 'ts' },
    bundle: true,
    format: 'esm',
    define: { 'import.meta.env.DEV': 'true' },
    outfile: join(folder, 'main.js'),
  });
  return serveFolder(folder);
}

/** Has the next page that `page` opens find the tape and the save of a recording. */
export function plantRecording(page, { tape, shared }) {
  const save = { scenelet: 1, version: 1, data: { scores: JSON.parse(shared).scores } };
  return page.evaluateOnNewDocument(
    (stored, saved) => {
      localStorage.setItem('startail', saved);
      sessionStorage.setItem(`scenelet-dev ${location.pathname}#`, stored);
    },
    JSON.stringify(tape),
    JSON.stringify(save),
  );
}
