// What `site/search.ts` looks through: the manual, the lessons and the project's pages, by section.
import { readFileSync } from 'node:fs';
import { placeOf, PROJECT_PAGES } from './docs/addresses.js';
import { EXPORTS, internalPages, manualPages, titleOf } from './docs/docs.js';
import { namesLinkedIn, sectionsIn } from './docs/markdown.js';
import { lessonNames } from './lessons.js';

/** How much a match counts, by where it is. */
const WEIGHTS = { manual: 1, lessons: 0.6, others: 0.3 };
const LESSONS = 'demos/README.md';

const read = (path) => readFileSync(path, 'utf8');
const openingOf = (text) => text.split(' ', 8).join(' ');

/** An entry for each section of a page. `definitions` says where each export is defined. */
function pageEntries(path, weight, definitions = []) {
  const page = titleOf(path);
  const here = definitions.filter((each) => each.path === path);
  return sectionsIn(read(path)).map(({ id, heading, text }, index) => ({
    id: `${placeOf(path).address || './'}#${id}`,
    page,
    heading,
    opening: index ? '' : openingOf(text),
    defines: here.filter(({ hash }) => (hash ? hash === `#${id}` : !index)).map(({ name }) => name),
    text,
    weight,
  }));
}

/** A lesson is one entry, as its page has no anchors. */
function lessonEntry(name) {
  const sections = sectionsIn(read(`demos/${name}/README.md`));
  const page = `Lesson ${parseInt(name, 10)}`;
  return {
    id: `${name}/`,
    page,
    heading: sections[0]?.heading ?? name,
    opening: page,
    defines: [],
    text: sections.map(({ text }) => text).join(' '),
    weight: WEIGHTS.lessons,
  };
}

export function searchEntries() {
  const definitions = namesLinkedIn(read(EXPORTS), EXPORTS);
  const manual = manualPages().filter((path) => path !== EXPORTS);
  const project = Object.keys(PROJECT_PAGES).filter((path) => path.endsWith('.md'));
  return [
    ...manual.flatMap((path) => pageEntries(path, WEIGHTS.manual, definitions)),
    // The front page has cards in place of the first section, which lists the lessons.
    ...pageEntries(LESSONS, WEIGHTS.manual).slice(1),
    ...lessonNames().map(lessonEntry),
    ...[EXPORTS, ...project, ...internalPages()].flatMap((path) =>
      pageEntries(path, WEIGHTS.others),
    ),
  ];
}
