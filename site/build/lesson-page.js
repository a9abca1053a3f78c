import { readProject } from './editor-types.js';
import { escape, head } from './html.js';

/** The files of `site/editor/` that a lesson's page loads. */
export const LESSON_ENTRIES = ['lesson-page.ts', 'stage.ts', 'test-worker.ts', 'lesson-page.css'];

/** Other files that those need, by path, each as a function that makes it. */
export const LESSON_FILES = { 'types.json': () => JSON.stringify(readProject()) };

/** Buttons for the keys of a lesson that takes no taps of its own, for screens with no keyboard. */
function touchKeys(source) {
  if (/'Pointer'|\b(clicked|tapped|touching|button|menu|field)\(/.test(source)) return '';
  const codes = new Set(source.match(/(?<=')(Arrow\w+|Space|Escape|Enter)(?=')/g));
  const buttons = [...codes].map(
    (code) => `<button type="button" data-code="${code}">${code.replace('Arrow', '')}</button>`,
  );
  return codes.size ? `<div class="keys">${buttons.join('')}</div>` : '';
}

/** Buttons that change the shape of the stage, for a lesson that follows it. */
function shapes(source) {
  if (!/\bexpand: true\b/.test(source)) return '';
  const buttons = ['Tablet', 'Tall', 'Wide'].map(
    (shape, index) =>
      `<button type="button" data-shape="${shape.toLowerCase()}" aria-pressed="${!index}">${shape}</button>`,
  );
  return `<div class="shapes" role="group" aria-label="The screen's shape">${buttons.join('')}</div>`;
}

const usesDev = ({ source }) => /\bdev\(/.test(source);

/** The dev panel has a part of the stage to itself: beside the game, or beneath it on a tall stage. */
const ROOM_FOR_DEV = `body { --room: 0 0 0 var(--game); --game: max(100vw - 376px, 51vw); background: #161a33 }
  canvas.scenelet { width: var(--game) !important; background: #000 }
  scenelet-dev, body::after { position: fixed; inset: var(--room); contain: layout }
  body::after { content: 'The dev panel opens here.'; z-index: -1; display: grid; place-items: center; color: #aab1d6; font: 15px system-ui, sans-serif }
  @media (orientation: portrait) and (max-width: 600px) {
    body { --room: 75vw 0 0; --game: 100vw }
    canvas.scenelet { height: 75vw !important }
  }`;

function codeSection({ files, test, tabs: ids }) {
  const names = Object.keys(ids);
  const tabs = names.map(
    (name, index) =>
      `<button type="button" id="${ids[name]}" data-tab="${name}" aria-pressed="${!index}">${name}</button>`,
  );
  const panes = names.map(
    (name, index) => `<div data-file="${name}"${index ? ' hidden' : ''}></div>`,
  );
  const tests = `<details id="tests">
      <summary><span id="tests-summary">The tests have not run yet.</span></summary>
      <ol id="results" tabindex="0" aria-label="The tests' results"></ol>
    </details>`;
  return `<section class="code" aria-label="The source">
    <div class="tabs">${tabs.join('')}<button type="button" id="original" disabled>Undo edits</button></div>
    <p id="earlier" hidden>This file has changed since you edited it, so your edits are set aside. <button type="button" class="line" id="bring-back">Bring them back</button> <button type="button" class="line" id="discard">Discard them</button></p>
    ${panes.join('')}
    ${test ? tests : ''}
    <p class="hints"><span>Edits run as you type.</span> <span id="checker">The type checker is loading.</span> <span id="unsaved" hidden>This browser's storage is blocked or full, so your edits will not be kept.</span></p>
    <script type="application/json" id="files">${JSON.stringify(files).replaceAll('<', '\\u003c')}</script>
  </section>`;
}

export function lessonPage(lesson, previous, next) {
  return `${head(`${lesson.number}. ${lesson.title} - scenelet`)}
<link rel="stylesheet" href="../lesson-page.css">
<script type="module" src="../lesson-page.js"></script>
<header>
  <a class="skip" href="#code">Skip to the code</a>
  <h1><b>${lesson.number}</b> ${escape(lesson.title)}</h1>
  <nav aria-label="The site">
    <a href="../">Lessons</a>
    <a href="../docs/">Manual</a>
    ${previous ? `<a rel="prev" href="../${previous.name}/">Previous</a>` : ''}
    <a rel="next" href="../${next?.name ?? 'game'}/">Next</a>
  </nav>
</header>
<main${usesDev(lesson) ? ' class="dev"' : ''}>
  <div class="lesson">
    <section class="play" aria-label="The game">
      <div id="stage"></div>
      <div class="controls">
        ${touchKeys(lesson.source)}${shapes(lesson.source)}
        <p id="notice" role="status"></p>
        <div class="bar"><div>${lesson.controls}</div><button type="button" id="restart">Restart</button></div>
        <div class="bar" id="save" hidden><p>This lesson has a save, whose values win over the defaults in the code.</p><button type="button" id="clear-save">Clear the save</button></div>
      </div>
    </section>
    <article>${lesson.words}<div class="try"><h2>Try</h2>${lesson.challenge}</div></article>
    <div class="more" aria-hidden="true">Scroll for more ↓</div>
  </div>
  ${codeSection(lesson)}
  <div class="problems"><p id="status" role="status"></p><p id="types" role="status"></p><p id="failures"></p></div>
</main>`;
}

/** The page in a lesson's frame. It lies in the lesson's folder, so the lesson's own files are at hand. */
export const stagePage = (lesson) => `${head(lesson.title)}
<style>
  body { margin: 0; overflow: hidden; background: #000 }
  canvas.scenelet { width: 100% !important; height: 100vh !important; max-height: none !important; margin: 0 !important; object-fit: contain }
  ${usesDev(lesson) ? ROOM_FOR_DEV : ''}
</style>
<script type="module" src="../stage.js"></script>
<body>`;
