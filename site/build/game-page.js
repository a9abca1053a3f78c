// Startail's page is written for Vite, and the site bundles the game with esbuild.
import { readFileSync } from 'node:fs';

/** The game's page, for a bundle called main.js beside it. */
export function gamePage() {
  const style = `<style>\n${readFileSync('demos/game/page.css', 'utf8')}</style>`;
  return (
    readFileSync('demos/game/index.html', 'utf8')
      .replace(/<link rel="stylesheet".*/, () => style)
      .replace(/import \{ dev \}.*/, '')
      .replace('import.meta.env.DEV', 'false')
      .replace("'/src/main.ts'", "'./main.js'")
      // This runs the game before the page's `load`. The import above still hears of its errors.
      .replace('</body>', '<script type="module" src="main.js"></script></body>')
  );
}
