import { Marked } from 'marked';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { escape } from './html.js';

/** The lessons' folder names, in order. */
export const lessonNames = () =>
  readdirSync('demos')
    .filter((name) => /^\d\d-/.test(name))
    .toSorted();

/** The files that a lesson's page is made from. */
export const filesOf = (name) =>
  readdirSync(`demos/${name}`)
    .filter((file) => /^(README\.md|lesson(\.test)?\.ts|.*\.json)$/.test(file))
    .map((file) => `demos/${name}/${file}`);

/** For a path in the repository, the page of the site that shows it. The first match counts. */
const PAGES = [
  [/^docs\/?(README\.md)?$/, 'docs/'],
  [/^docs\/(.+)\.md$/, 'docs/$1.html'],
  [/^(demos\/?)?(README\.md)?$/, ''],
  [/^demos\/(\d\d-[^/]+)\/lesson\.ts$/, '$1/#code'],
  [/^demos\/(\d\d-[^/]+)\/lesson\.test\.ts$/, '$1/#test'],
  [/^demos\/([^/]+)\/?(README\.md)?$/, '$1/'],
  [/^demos\/(\d\d-[^/]+\/assets\/.+)$/, '$1'],
];

/** Turns a link in the README of `demos/<folder>` into one for that folder's page, if the site has its target. */
function siteLink(href, folder) {
  if (/^(\w+:|#)/.test(href)) return href;
  const [path, anchor] = href.split('#');
  const target = posix.join('demos', folder, path);
  const match = PAGES.find(([pattern]) => pattern.test(target));
  if (!match) return undefined;
  const page = target.replace(...match);
  if (page.startsWith(`${folder}/#`)) return page.slice(folder.length + 1);
  return `../${page}${anchor ? `#${anchor}` : ''}`;
}

/** Renders the README of `demos/<folder>`. A link to a file that the site lacks becomes plain words. */
const markdownIn = (folder) =>
  new Marked({
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const address = siteLink(href, folder);
        return address ? `<a href="${escape(address)}">${words}</a>` : words;
      },
    },
  });

/** Everything that the gallery says of a lesson, from its own README and source. */
export function readLesson(name) {
  const { 'README.md': readme, ...files } = Object.fromEntries(
    filesOf(name).map((path) => [
      basename(path),
      readFileSync(path, 'utf8').replaceAll('\r\n', '\n'),
    ]),
  );
  const { 'lesson.ts': source, 'lesson.test.ts': test } = files;
  const marked = markdownIn(name);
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
  };
}
