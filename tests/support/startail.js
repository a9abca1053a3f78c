// Serves the finished game to a real browser, from a folder as a static host would.
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { buildCopy } from '../../scripts/build/copy.js';
import { gamePage } from '../../site/build/game-page.js';

const FOLDER = '/some/folder/';

/** One short night with stars everywhere, so that any loop wins. */
export const EASY = [
  { name: 'Easy', hint: [], color: 'navy', seconds: 60, goal: 1, wind: 0, cast: { star: 60 } },
];

/** esbuild's options for a release: minified, and on the library's production build. */
export const releaseOptions = () => ({ minify: true, tsconfig: buildCopy().production });

/** Serves the game's assets for a page in `folder`. */
export function hostAssets(host, folder) {
  for (const name of readdirSync('demos/game/src/assets')) {
    const type = name.endsWith('.svg') ? 'image/svg+xml' : 'application/json';
    host(readFileSync(`demos/game/src/assets/${name}`), `${folder}assets/${name}`, type);
  }
}

/** Returns the game's address. `edit` may change the text of its main.ts, and `build` esbuild's options. */
export function hostGame(host, { levels, edit = (main) => main, build } = {}) {
  const contents = edit(readFileSync('demos/game/src/main.ts', 'utf8'));
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'ts', resolveDir: 'demos/game/src' },
    define: { 'import.meta.env.DEV': 'false' },
    bundle: true,
    format: 'esm',
    write: false,
    ...build,
  });
  host(outputFiles[0].text, `${FOLDER}main.js`, 'text/javascript');
  hostAssets(host, FOLDER);
  if (levels) host(JSON.stringify(levels), `${FOLDER}assets/levels.json`, 'application/json');
  return host(gamePage(), FOLDER);
}

/** Runs in a page: keeps in the map `places` where each text was last drawn. */
export function watchPlaces() {
  window.places = new Map();
  const { prototype } = CanvasRenderingContext2D;
  const fillText = Reflect.get(prototype, 'fillText');
  prototype.fillText = function (text, x, y, ...rest) {
    const at = this.getTransform().transformPoint({ x, y });
    places.set(text, [at.x / devicePixelRatio, at.y / devicePixelRatio]);
    fillText.call(this, text, x, y, ...rest);
  };
}

/** Calls `passTime` until the library says that the game could not save, and presses its button. */
export async function playOn(page, passTime) {
  const deadline = Date.now() + 20_000;
  const notice = () => page.$('dialog:modal');
  while (!(await notice())) {
    assert.ok(Date.now() < deadline, 'the player was not told');
    await passTime();
  }
  assert.match(
    await page.$eval('dialog:modal', ({ innerText }) => innerText),
    /not save.*Play on/s,
  );
  // The button takes no press in its first second.
  while (await notice()) {
    assert.ok(Date.now() < deadline, 'the notice stayed');
    await page.click('dialog:modal button', { delay: 100 });
  }
}
