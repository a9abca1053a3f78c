import { Marked } from 'marked';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { placeOf, relative, targetOf } from './docs/addresses.js';

/** The lessons' folder names, in order. */
export const lessonNames = () =>
  readdirSync('demos')
    .filter((name) => /^\d\d-/.test(name))
    .toSorted();

/** The files that a lesson's page is made from. */
const filesOf = (name) =>
  readdirSync(`demos/${name}`)
    .filter((file) => /^(README\.md|lesson(\.test)?\.ts|.*\.json)$/.test(file))
    .map((file) => `demos/${name}/${file}`);

/** The files that the reader can edit, each with the id of its tab: the code, and the JSON that the lesson imports. */
function tabsOf({ 'lesson.ts': source, 'lesson.test.ts': test, ...data }) {
  const imported = Object.keys(data).filter((file) => source.includes(`'./${file}'`));
  return {
    'lesson.ts': 'code',
    ...(test && { 'lesson.test.ts': 'test' }),
    ...Object.fromEntries(imported.map((file) => [file, file.replaceAll('.', '-')])),
  };
}

/** Turns a link in the README of `demos/<folder>` into one for that folder's page. */
function siteLink(href, folder, tabs) {
  const target = targetOf(`demos/${folder}/README.md`, href);
  if (!target) return href;
  if (tabs[href]) return `#${tabs[href]}`;
  return relative(`${folder}/index.html`, placeOf(target.path).address) + target.hash;
}

/** Renders the README of `demos/<folder>`. */
const markdownIn = (folder, tabs) =>
  new Marked({
    walkTokens(token) {
      if (token.type === 'link') token.href = siteLink(token.href, folder, tabs);
    },
  });

/** Everything that the site says of a lesson, from its own README and source. */
export function readLesson(name) {
  const { 'README.md': readme, ...files } = Object.fromEntries(
    filesOf(name).map((path) => [
      basename(path),
      readFileSync(path, 'utf8').replaceAll('\r\n', '\n'),
    ]),
  );
  const { 'lesson.ts': source, 'lesson.test.ts': test } = files;
  const tabs = tabsOf(files);
  const marked = markdownIn(name, tabs);
  const parts = /^# (.+?)\n(.*)^## Controls(.*)^## Try(.*)/ms.exec(readme);
  if (!parts)
    throw new Error(`demos/${name}/README.md needs a title, then "## Controls", then "## Try"`);
  const [, title, ...sections] = parts;
  const [words, controls, challenge] = sections.map((text) => marked.parse(text, { async: false }));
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
    files,
    tabs,
  };
}
