import { context, formatMessages } from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** What the game needs but does not import, so that esbuild would not watch it unasked. */
function pageAndAssets() {
  const assets = existsSync('assets') ? readdirSync('assets', { recursive: true }) : [];
  return ['index.html', 'assets', ...assets.map((name) => join('assets', name))]
    .map((path) => ({ path: resolve(path), stats: statSync(path, { throwIfNoEntry: false }) }))
    .filter(({ stats }) => stats);
}

/** A name that changes when the bundle, the page or an asset does. */
function versionOf(outputFiles) {
  const hash = createHash('sha256');
  for (const file of outputFiles) hash.update(file.hash);
  for (const { path, stats } of pageAndAssets())
    if (stats.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}`);
  return hash.digest('hex');
}

/**
 * Bundles the game in memory, now and after each edit, and calls `onBuild({ files, version, errors })`.
 * `errors` is text. While there are any, `files` and `version` are those of the last good build.
 */
export async function watchGame(options, onBuild) {
  let good = { files: {}, version: '' };

  function setup(builder) {
    builder.onResolve({ filter: /./ }, ({ kind, path: entry }) => {
      if (kind !== 'entry-point') return;
      const found = pageAndAssets();
      return {
        path: resolve(entry),
        watchFiles: found.filter(({ stats }) => stats.isFile()).map(({ path }) => path),
        watchDirs: found.filter(({ stats }) => stats.isDirectory()).map(({ path }) => path),
      };
    });
    builder.onEnd(async ({ errors, outputFiles }) => {
      if (!errors.length) {
        const files = outputFiles.map(({ path, contents }) => [basename(path), contents]);
        good = { files: Object.fromEntries(files), version: versionOf(outputFiles) };
      }
      const messages = await formatMessages(errors, { kind: 'error' });
      await onBuild({ ...good, errors: messages.join('') });
    });
  }

  const plugins = [{ name: 'watch-game', setup }, ...(options.plugins ?? [])];
  const game = await context({ ...options, outdir: '.', write: false, plugins });
  await game.watch();
}
