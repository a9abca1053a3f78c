import { escape, head, siteHeader } from '../html.js';
import { relative } from './addresses.js';

/**
 * A page of the manual. `contents` are the groups of pages in its navigation, each a `title` and
 * `pages`. A page is an `address` and a `title`.
 */
export function docsPage({ address, title, html, headings = [] }, contents) {
  const root = relative(address, '');
  const link = (page, attributes, before = '') =>
    `<a href="${relative(address, page.address)}"${attributes}>${before}${escape(page.title)}</a>`;
  const sections = headings
    .filter(({ level }) => level === 2)
    .map(({ id, words }) => `<li><a href="#${id}">${escape(words)}</a></li>`);
  const item = (page) =>
    `<li>${link(page, page.address === address ? ' aria-current="page"' : '')}</li>`;
  const group = (heading, items) => `<h2>${heading}</h2><ul>${items.join('\n')}</ul>`;
  const groups = [
    sections.length > 1 ? group('On this page', sections) : '',
    ...contents.map((each) => group(each.title, each.pages.map(item))),
  ];

  const pages = contents.flatMap((each) => each.pages);
  const index = pages.findIndex((page) => page.address === address);
  const neighbor = (step, rel, word) =>
    index >= 0 && pages[index + step] ? link(pages[index + step], ` rel="${rel}"`, word) : '';

  return `${head(`${title} - scenelet`)}
<link rel="stylesheet" href="${root}site.css">
${siteHeader(root, '<a class="skip" href="#site-contents">Skip to the contents</a>', '<a class="to-contents" href="#site-contents">Contents</a>')}
<div class="docs">
<main id="site-main">
${html}
<p class="neighbors">${neighbor(-1, 'prev', 'Previous: ')}${neighbor(1, 'next', 'Next: ')}</p>
</main>
<nav id="site-contents" aria-label="The manual">${groups.join('\n')}</nav>
</div>`;
}
