// Shows what the game throws as it starts, when it cannot yet say so itself. Only the game's own
// code is watched, so an error in another script, such as a portal's, opens no dialog.
import type { Plugin, Rolldown } from 'vite';

const MAIN_SCRIPT = '<script type="module" src="/src/main.ts"></script>';

/** Vite shows a module that did not compile, and the `dev` panel shows a throw with its line. */
const DEV_SCRIPT = `<script type="module">
  import { dev } from 'scenelet/dev';
  import('/src/main.ts').catch((error) => {
    if (/imported module|module script/.test(error)) showProblem(error);
    else dev(() => { throw error; });
  });
</script>`;

const startInDev: Plugin = {
  name: 'start-in-dev',
  apply: 'serve',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace(MAIN_SCRIPT, DEV_SCRIPT) },
};

/** An `import` or an `export` may not stand in a `try`. */
const isAlone = ({ imports, exports }: Rolldown.RenderedChunk) =>
  !imports.length && !exports.length;

/** The tag that Vite writes for the game, which is no other script's, and the rest of the body. */
const BUILT_SCRIPT_AND_REST =
  /(<script type="module" crossorigin src="\.\/[^>]*><\/script>)([^]*)(?=<\/body>)/;

const startInRelease: Plugin = {
  name: 'start-in-release',
  apply: 'build',
  outputOptions: (options) => ({
    ...options,
    postBanner: (chunk) => (isAlone(chunk) ? 'try{' : ''),
    postFooter: (chunk) => (isAlone(chunk) ? '}catch(error){showProblem(error)}' : ''),
  }),
  // With the script last, the page shows, and loads its fonts, while the code is still on its way.
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace(BUILT_SCRIPT_AND_REST, '$2$1'),
  },
};

export const start = [startInDev, startInRelease];
