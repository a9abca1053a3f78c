import { marked } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The lessons' folder names, in order. */
export const lessonNames = () =>
  readdirSync('demos')
    .filter((name) => /^\d\d-/.test(name))
    .toSorted();

/** The files that a lesson's page is made from. */
export const filesOf = (name) =>
  ['README.md', 'lesson.ts', 'lesson.test.ts']
    .map((file) => `demos/${name}/${file}`)
    .filter((file) => existsSync(file));

/** Everything that the gallery says of a lesson, from its own README and source. */
export function readLesson(name) {
  const [readme, source, test] = filesOf(name).map((file) => readFileSync(file, 'utf8'));
  const parts = /^# (.+?)\r?\n(.*)^## Controls(.*)^## Try(.*)/ms.exec(readme);
  if (!parts)
    throw new Error(`demos/${name}/README.md needs a title, then "## Controls", then "## Try"`);
  const [, title, ...sections] = parts;
  const [words, controls, challenge] = sections.map((text) =>
    marked.parse(text, { async: false }).replace('href="lesson.test.ts"', 'href="#test"'),
  );
  const idea = marked.parseInline(/^\/\/ (.*)/.exec(source)?.[1] ?? '', { async: false });
  return {
    name,
    number: parseInt(name, 10),
    title,
    idea,
    words,
    controls,
    challenge,
    source,
    test,
  };
}

/** What the lessons' README says after its list of them, as HTML. */
export function readGuide() {
  const readme = readFileSync('demos/README.md', 'utf8');
  return marked.parse(readme.slice(readme.indexOf('\n## ')), { async: false });
}
