// While a build fails, esbuild's server answers every request with an error, and tells open pages
// nothing. So one esbuild context builds the game, and another, which cannot fail, serves the result.
import { context } from 'esbuild';
import { readFileSync } from 'node:fs';
import { followBuilds } from './live-page.js';
import { watchGame } from './watch-game.js';

const HOST = '127.0.0.1';

/** What is served from memory, by name. Every other file is served from where it is. */
const filesOf = ({ files, version, errors }) => ({
  // It is empty until a build has succeeded.
  'main.js': '',
  ...files,
  'index.html': `${readFileSync('index.html', 'utf8')}<script>(${followBuilds})('${version}')</script>`,
  'build-status.json': JSON.stringify({ version, errors }),
});

/** Serves the game that esbuild makes with `options`, and returns its address. */
export async function serve(options, port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`PORT must be a number from 0 to 65535, not "${port}".`);

  let setFirstBuild;
  let latest = new Promise((resolve) => (setFirstBuild = resolve));
  const server = await createServer(() => latest);
  const listening = await server
    .serve({ host: HOST, port: Number(port), servedir: '.' })
    .catch((error) => {
      if (!/already in use|only one usage/i.test(error.message)) throw error;
      throw new Error(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    });

  await watchGame(options, async (build) => {
    setFirstBuild(build);
    latest = build;
    // This tells the open pages. The first call may only join a rebuild that a request began earlier.
    await server.rebuild();
    await server.rebuild();
  });
  return `http://${HOST}:${listening.port}/`;
}

/** Its entry point imports each file of the latest build, which esbuild then copies to the output. */
function createServer(latestBuild) {
  function setup(builder) {
    builder.onResolve({ filter: /./ }, ({ kind, path, pluginData }) => ({
      path,
      pluginData,
      namespace: kind === 'entry-point' ? 'list' : 'copy',
    }));
    builder.onLoad({ filter: /./, namespace: 'list' }, async () => {
      const files = filesOf(await latestBuild());
      const imports = Object.keys(files).map((name) => `import ${JSON.stringify(name)};`);
      return { contents: imports.join('\n'), pluginData: files };
    });
    builder.onLoad({ filter: /./, namespace: 'copy' }, ({ path, pluginData: files }) => ({
      contents: files[path],
      loader: 'copy',
    }));
  }
  return context({
    entryPoints: ['served-files'],
    bundle: true,
    assetNames: '[name]',
    outdir: '.',
    write: false,
    plugins: [{ name: 'served-files', setup }],
  });
}
