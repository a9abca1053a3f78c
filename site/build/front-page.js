import { readFileSync } from 'node:fs';
import { render } from './docs/markdown.js';
import { escape, head, siteHeader } from './html.js';

const DEV_LINK = `<a href="game/dev.html">Run it under <code>dev</code></a> to go back in time, and to keep your place when you edit it.`;

/** What the lessons' README says after its list of them. */
function guide() {
  const readme = readFileSync('demos/README.md', 'utf8');
  return render(readme.slice(readme.indexOf('\n## ')), 'demos/README.md', 'index.html').html;
}

// The picture has no text of its own, as the words beside it say what the lesson is.
const card = ({ name, number, title, idea }) => `<li><a href="${name}/">
  <img src="${name}/picture.png" alt="" width="480" height="360" loading="lazy">
  <h3><b>${number}</b> ${escape(title)}</h3>
  <p>${idea}</p>
</a></li>`;

export const frontPage = (
  lessons,
  live,
) => `${head('scenelet: scenes for canvas games, as plain functions')}
<link rel="stylesheet" href="site.css">
${siteHeader('./')}
<main id="site-main" class="front">
  <div class="opening">
    <div>
      <h1>Scenes for canvas games, as plain functions</h1>
      <p class="lead">scenelet is a small TypeScript library for the flow of a browser game: its screens, pauses, menus, loading and saves. A scene is a function that draws a frame and returns the next scene, so you can test it with no browser.</p>
      <p class="actions">
        <a class="first" href="${lessons[0].name}/">Start the lessons</a>
        <a href="docs/index.html">Read it all on one page</a>
      </p>
      <p><a href="docs/readme.html#use-it-in-your-project">Install it</a>, make <a href="docs/first-game.html">your first game</a> step by step, or copy from <a href="docs/recipes.html">the recipes</a>.</p>
    </div>
    <div>
      <a class="game" href="game/"><img src="game.png" alt="" width="1104" height="480"><h2>Play Startail, a finished game</h2></a>
      <p>Its source is <a href="docs/starter.html">a starter for your own game</a>. ${live ? DEV_LINK : ''}</p>
    </div>
  </div>
  <h2 id="lessons">Lessons</h2>
  <p>Each lesson adds one idea. Play it, read it, and edit it in the page.</p>
  <ol class="cards">${lessons.map(card).join('\n')}</ol>
  ${guide()}
</main>`;
