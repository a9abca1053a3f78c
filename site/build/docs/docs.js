// The manual: a page for each file in docs/, and a page or a copy for all that those link to.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { entriesIn, isFolder } from '../folders.js';
import { escape } from '../html.js';
import { FIRST_PAGE, placeOf, PROJECT_PAGES, relative } from './addresses.js';
import { codeBlock } from './highlight.js';
import { linksIn, render } from './markdown.js';
import { docsPage } from './page.js';

/** This page lists the manual's other pages, and links each export to the section that defines it. */
export const EXPORTS = 'docs/api.md';
const INTERNALS = 'docs/internals/README.md';

const read = (path) => readFileSync(path, 'utf8');
const isMarkdown = (path) => path.endsWith('.md');

function linksOf(path) {
  if (isFolder(path)) return entriesIn(path);
  return isMarkdown(path) ? linksIn(read(path), path) : [];
}

/** The pages in the folder of `front`, in the order in which that links to them. */
function pagesFrom(front) {
  const all = entriesIn(posix.dirname(front)).filter(isMarkdown);
  return [...new Set([front, ...linksOf(front), ...all])].filter((path) => all.includes(path));
}

export const manualPages = () => [...new Set([FIRST_PAGE, ...pagesFrom(EXPORTS)])];
export const internalPages = () => pagesFrom(INTERNALS);

export function titleOf(path) {
  if (path === EXPORTS) return 'Pages and exports';
  const heading = isMarkdown(path) ? /^# (.+)/m.exec(read(path))?.[1] : undefined;
  return PROJECT_PAGES[path]?.title ?? heading?.replaceAll('`', '').trim() ?? path;
}

function bodyOf(path, address) {
  if (isMarkdown(path)) return render(read(path), path, address);
  const title = `<h1>${escape(titleOf(path))}</h1>\n`;
  if (isFolder(path)) {
    const item = (entry) =>
      `<li><a href="${relative(address, placeOf(entry).address)}">${escape(posix.basename(entry))}</a></li>`;
    return { html: `${title}<ul>${entriesIn(path).map(item).join('\n')}</ul>` };
  }
  return { html: title + codeBlock(read(path), posix.extname(path).slice(1)) };
}

/** The paths of the files and folders that the manual is made from. */
export function docsSources() {
  const paths = new Set([
    ...manualPages(),
    ...internalPages(),
    ...Object.keys(PROJECT_PAGES),
    ...linksOf('demos/README.md'),
  ]);
  const isWanted = (path) => path !== 'docs' && existsSync(path) && placeOf(path).kind !== 'demo';
  // The loop also reaches what is added during it.
  for (const path of paths) if (isWanted(path)) for (const link of linksOf(path)) paths.add(link);
  return [...paths].filter(isWanted);
}

/** The manual's files by address, each as a function that makes it. */
export function docsFiles(sources) {
  const entryOf = (path) => ({ address: placeOf(path).address, title: titleOf(path) });
  const contents = [
    { title: 'Manual', pages: manualPages().map(entryOf) },
    { title: 'Project', pages: Object.keys(PROJECT_PAGES).map(entryOf) },
    { title: 'Internals', pages: internalPages().map(entryOf) },
  ];
  return Object.fromEntries(
    sources.map((path) => {
      const { kind, address } = placeOf(path);
      const page = () => docsPage({ ...entryOf(path), ...bodyOf(path, address) }, contents);
      return [address, kind === 'page' ? page : () => readFileSync(path)];
    }),
  );
}
