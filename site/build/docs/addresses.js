// Where each file of the repository is on the site, so that a link works both on GitHub and here.
import { posix } from 'node:path';
import { isFolder } from '../folders.js';

/** The page that the manual opens on. */
export const FIRST_PAGE = 'docs/one-page.md';

/** The manual's pages that are not in `docs/`, with the name that each has in the list of pages. */
export const PROJECT_PAGES = {
  'README.md': { address: 'docs/readme.html', title: 'Install and overview' },
  'demos/game/README.md': { address: 'docs/starter.html', title: 'The starter game' },
  'CHANGELOG.md': { address: 'docs/changelog.html', title: 'Changelog' },
  'CONTRIBUTING.md': { address: 'docs/contributing.html', title: 'Contributing' },
  LICENSE: { address: 'docs/license.html', title: 'License' },
};

const LESSON = /^demos\/(\d\d-[^/]+)(\/README\.md|\/lesson(\.test)?\.ts)?$/;

/** A browser would download these, or run them, so they are shown in a page. */
const SOURCE = /\.([jt]sx?|mjs|html|css|md)$/;

/**
 * The `address` of a file or folder, from the site's root. Its `kind` is `page` if the docs make a page
 * of it, `copy` if they copy it, and `demo` if the site has it anyway.
 */
export function placeOf(path) {
  const page = (address) => ({ kind: 'page', address });
  const demo = (address) => ({ kind: 'demo', address });
  if (Object.hasOwn(PROJECT_PAGES, path)) return page(PROJECT_PAGES[path].address);
  if (path === FIRST_PAGE || path === 'docs') return page('docs/index.html');
  if (path === 'docs/internals/README.md' || path === 'docs/internals')
    return page('docs/internals/index.html');
  if (/^docs\/.+\.md$/.test(path)) return page(path.replace(/md$/, 'html'));
  if (path === 'demos' || path === 'demos/README.md') return demo('');
  if (path === 'demos/game') return demo('game/');
  if (LESSON.test(path)) return demo(`${LESSON.exec(path)[1]}/`);
  if (isFolder(path) || SOURCE.test(path)) return page(`files/${path}.html`);
  return { kind: 'copy', address: `files/${path}` };
}

/** The way from the page at one address to another address. */
export function relative(from, to) {
  const path = posix.relative(posix.dirname(`/${from}`), `/${to}`) || '.';
  return encodeURI(to === '' || to.endsWith('/') ? `${path}/` : path);
}

/** The `path` and `hash` that a link in `file` means, or nothing if it is not to a file of the repository. */
export function targetOf(file, href) {
  if (/^([a-z][a-z+.-]*:|\/\/|#|$)/i.test(href)) return undefined;
  const [, name, hash] = /^([^#]*)(.*)/.exec(href);
  const folder = name.startsWith('/') ? '.' : posix.dirname(file);
  const path = posix.join(folder, decodeURI(name)).replace(/\/$/, '');
  return path.startsWith('..') ? undefined : { path, hash };
}
