// Startail's page is written for Vite, and the site bundles the game with esbuild.
import { readFileSync } from 'node:fs';

/** The game's page, for a bundle called main.js beside it. */
export function gamePage() {
  const style = `<style>\n${readFileSync('demos/game/page.css', 'utf8')}</style>`;
  return (
    readFileSync('demos/game/index.html', 'utf8')
      .replace(/<link rel="stylesheet".*/, () => style)
      // The tag runs the game before the page's `load`, and the import hears what it throws as it starts.
      .replace(
        'src="/src/main.ts"></script>',
        `src="main.js"></script><script type="module">import('./main.js').catch(showProblem)</script>`,
      )
  );
}
