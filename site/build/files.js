// Every file of the site but the bundles that `site.js` lists.
import { readFileSync } from 'node:fs';
import { bundleLanguageWorker } from './bundles.js';
import { PROJECT_PAGES } from './docs/addresses.js';
import { docsFiles, docsSources } from './docs/docs.js';
import { filesIn, stampOf } from './folders.js';
import { frontPage } from './front-page.js';
import { gamePage } from './game-page.js';
import { LESSON_FILES, lessonPage, stagePage } from './lesson-page.js';
import { lessonNames, readLesson } from './lessons.js';
import { createPictures } from './pictures/pictures.js';
import { searchEntries } from './search-entries.js';

/** Returns `make`, which runs again only when one of the files that `sources` lists has changed. */
function keptUntilEdited(sources, make) {
  let stamp, made;
  return () => {
    const now = stampOf(sources());
    if (now !== stamp) made = make();
    stamp = now;
    return made;
  };
}

/**
 * Returns `files`, which lists the site as it is now: by address, a function that makes each file.
 * `sources` lists what they are made from. A `live` site also has the game under `dev`.
 */
export function createSite(live) {
  const pictureOf = createPictures();
  const lessonFiles = Object.entries(LESSON_FILES).map(([address, make]) => [
    address,
    keptUntilEdited(() => filesIn('lib'), make),
  ]);
  const written = () => [
    ...filesIn('docs'),
    ...filesIn('demos'),
    'site/site.css',
    ...Object.keys(PROJECT_PAGES),
  ];
  const linked = keptUntilEdited(written, docsSources);
  const docs = keptUntilEdited(written, () => docsFiles(linked()));
  const search = keptUntilEdited(written, () => JSON.stringify(searchEntries()));
  const editor = () => filesIn('site/editor');
  const languageWorker = keptUntilEdited(editor, bundleLanguageWorker);

  function files() {
    const names = lessonNames();
    const lessonAt = (index) => names[index] && readLesson(names[index]);
    const assets = [...names, 'game/src'].flatMap((name) => filesIn(`demos/${name}/assets`));
    return new Map([
      ['index.html', () => frontPage(names.map(readLesson), live)],
      ['site.css', () => readFileSync('site/site.css')],
      ['game.png', () => readFileSync('docs/game.png')],
      ['game/index.html', gamePage],
      ...(live ? [['game/dev.html', () => `${gamePage()}<script>window.DEV = true</script>`]] : []),
      ...assets.map((path) => [path.replace(/^demos\/|src\//g, ''), () => readFileSync(path)]),
      ['search.json', search],
      ['language-worker.js', languageWorker],
      ...lessonFiles,
      ...names.flatMap((name, index) => [
        [
          `${name}/index.html`,
          () => lessonPage(lessonAt(index), lessonAt(index - 1), lessonAt(index + 1)),
        ],
        [`${name}/stage.html`, () => stagePage(lessonAt(index))],
        [`${name}/picture.png`, () => pictureOf(`demos/${name}`)],
      ]),
      ...Object.entries(docs()),
    ]);
  }

  return { files, sources: () => [...new Set([...written(), ...linked(), ...editor()])] };
}
