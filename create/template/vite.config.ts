/// <reference types="vite/client" />
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { start } from './vite-start.ts';

/** Vite itself reloads only for the files that the code imports. */
const reloadForAssets: Plugin = {
  name: 'reload-for-assets',
  hotUpdate({ file, modules }) {
    const { config, hot } = this.environment;
    const isInGame = [`${config.root}/src/`, `${config.publicDir}/`].some((folder) =>
      file.startsWith(folder),
    );
    const isEditorFile = /\/\.[^/]*$|~$/.test(file);
    if (isInGame && !isEditorFile && !modules.length) hot.send({ type: 'full-reload' });
  },
};

export default defineConfig({
  // Relative addresses, so that the release plays from any folder of any site.
  base: './',
  // A missing asset is a 404, and not a copy of index.html.
  appType: 'mpa',
  // Type errors are printed in the same terminal.
  clearScreen: false,
  // The release is one page with all the code in it. Assets of 4 kB or more lie beside it.
  plugins: [start, reloadForAssets, viteSingleFile({ useRecommendedBuildConfig: false })],
  build: {
    assetsDir: '',
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
