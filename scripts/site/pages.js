// The gallery's HTML. Every address is relative, so the site works under any path.

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const head = (title) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">`;

const DEV_LINK = `<p><a href="game/dev.html">Run it under <code>dev</code></a> to go back in time, and to keep your place when you edit it.</p>`;

export function frontPage(lessons, guide, live) {
  const cards = lessons.map(
    ({ name, number, title, idea }) =>
      `<li><a href="${name}/"><b>${number}</b><h3>${escape(title)}</h3><p>${idea}</p></a></li>`,
  );
  return `${head('scenelet: lessons')}
<link rel="stylesheet" href="gallery.css">
<main class="front">
  <h1>scenelet</h1>
  <p class="lead">A scene is a function that draws a frame and returns the next scene. Each lesson adds one idea to that. Play it, read it, and edit it where it stands.</p>
  <h2>Lessons</h2>
  <ol class="cards">${cards.join('\n')}</ol>
  <h2>A finished game</h2>
  <a class="game" href="game/"><img src="game.png" alt="Screens of the game"><span>Play the game that puts it all together. Its source, in <code>demos/game</code>, is a starter for your own.</span></a>
  ${live ? DEV_LINK : ''}
  ${guide}
</main>`;
}

/** Buttons for the keys of a lesson that takes no taps of its own, for screens with no keyboard. */
function touchKeys(source) {
  if (/'Pointer'|\b(clicked|touching|button|menu)\(/.test(source)) return '';
  const codes = new Set(source.match(/(?<=')(Arrow\w+|Space|Escape|Enter)(?=')/g));
  const buttons = [...codes].map(
    (code) => `<button type="button" data-code="${code}">${code.replace('Arrow', '')}</button>`,
  );
  return `<div class="keys">${buttons.join('')}</div>`;
}

export function lessonPage(lesson, previous, next) {
  const link = (other, rel, text) => `<a rel="${rel}" href="../${other}">${escape(text)}</a>`;
  const source = (id, text) => `<textarea id="${id}" hidden>${escape(text)}</textarea>`;
  return `${head(`${lesson.number}. ${lesson.title} - scenelet`)}
<link rel="stylesheet" href="../gallery.css">
<script type="module" src="../lesson-page.js"></script>
<header>
  <h1><b>${lesson.number}</b> ${escape(lesson.title)}</h1>
  <nav>
    <a href="../">All lessons</a>
    ${previous ? link(`${previous.name}/`, 'prev', 'Previous') : ''}
    ${next ? link(`${next.name}/`, 'next', 'Next') : link('game/', 'next', 'Next')}
  </nav>
</header>
<main class="lesson">
  <section class="play" aria-label="The game">
    <div id="stage"></div>
    ${touchKeys(lesson.source)}
    <p id="status" role="status"></p>
    <div class="bar">${lesson.controls}<button type="button" id="restart">Restart</button></div>
  </section>
  <article>${lesson.words}<aside><h2>Try</h2>${lesson.challenge}</aside></article>
  <section class="code" aria-label="The source">
    <div class="bar"><p><code>lesson.ts</code> reruns as you type. Only an editor of your own checks its types.</p><button type="button" id="original" disabled>Undo all edits</button></div>
    ${source('source', lesson.source)}
    ${lesson.test ? `<div class="bar" id="test"><p><code>lesson.test.ts</code> is only shown here. It runs in Node.</p></div>${source('test-source', lesson.test)}` : ''}
  </section>
</main>`;
}

/** The page in a lesson's frame. It lies in the lesson's folder, so the lesson's own files are at hand. */
export const stagePage = (lesson) => `${head(lesson.title)}
<style>
  body { margin: 0; overflow: hidden; background: #000 }
  canvas.scenelet { width: 100% !important; height: 100vh !important; max-height: none !important; margin: 0 !important; object-fit: contain }
</style>
<script type="module" src="../stage.js"></script>
<body>`;
