import { Marked } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { escape } from '../html.js';
import { placeOf, relative, targetOf } from './addresses.js';
import { codeBlock } from './highlight.js';
import { sceneMap } from './scene-map.js';

/** On a phone, a table with a cell of more characters than this shows each row as a paragraph. */
const LONGEST_SHORT_CELL = 40;

/** The characters that Marked escapes. */
const ESCAPED = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'" };

/** The text that a reader sees in a line of HTML from Marked. */
const textOf = (html) =>
  html.replace(/<[^>]*>/g, '').replace(/&#?\w+;/g, (entity) => ESCAPED[entity] ?? entity);

const isLink = ({ type }) => type === 'link' || type === 'image';

function table({ header, rows }, parser) {
  const cell = (tag, { tokens, align }, attributes = '') =>
    `<${tag}${attributes}${align ? ` class="${align}"` : ''}>${parser.parseInline(tokens)}</${tag}>`;
  const labelled = (each, column) =>
    cell('td', each, ` data-label="${escape(header[column].text.replace(/[`*]/g, ''))}"`);
  const isWordy = rows.flat().some(({ text }) => text.length > LONGEST_SHORT_CELL);
  return `<div class="table${isWordy ? ' wordy' : ''}" tabindex="0"><table>
<thead><tr>${header.map((each) => cell(each.text ? 'th' : 'td', each)).join('')}</tr></thead>
<tbody>${rows.map((row) => `<tr>${row.map(labelled).join('')}</tr>`).join('\n')}</tbody>
</table></div>\n`;
}

/** The links and pictures in the Markdown of `file` that lead to a file of the repository, in order. */
function targetsIn(markdown, file) {
  const marked = new Marked();
  const targets = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => {
    const target = isLink(token) && targetOf(file, token.href);
    if (target) targets.push({ ...target, label: token.text });
  });
  return targets;
}

/** The paths of the repository's files that the Markdown of `file` links to or shows, in order. */
export const linksIn = (markdown, file) => targetsIn(markdown, file).map(({ path }) => path);

/** Each `name` in code that is the whole of a link, with the `path` and `hash` of its last such link. */
export function namesLinkedIn(markdown, file) {
  const links = targetsIn(markdown, file).filter(({ label }) => /^`\w+`$/.test(label));
  const last = new Map(links.map((link) => [link.label.slice(1, -1), link]));
  return [...last].map(([name, { path, hash }]) => ({ name, path, hash }));
}

/** The `level`, `id` and `words` of each heading in the page that was parsed last. */
const headingsParsed = () =>
  // Their `raw` has lost each `<`, `>`, `&` and `"`.
  getHeadingList().map(({ level, id, text }) => ({ level, id, words: textOf(text) }));

/** The parts of a page, each as the `id` and the words of its `heading`, and its plain `text`. */
export function sectionsIn(markdown) {
  const marked = new Marked(gfmHeadingId());
  marked.parse(markdown, { async: false });
  const headings = headingsParsed().values();
  const sections = [];
  function wordsOf(token) {
    let words = '';
    void marked.walkTokens([token], ({ type, text, tokens }) => {
      // An example's imports say nothing about the names in them.
      if (type === 'code') words += `${text.replace(/^import [^;]*;/gm, '')} `;
      else if (!tokens && /^(text|codespan|escape)$/.test(type)) words += `${text} `;
    });
    return words.replace(/\s+/g, ' ').replace(/ ([.,:;)]|'s )/g, '$1');
  }
  for (const token of marked.lexer(markdown)) {
    if (token.type === 'heading') {
      const { id, words } = headings.next().value;
      sections.push({ id, heading: words, text: '' });
    } else if (sections.length) sections.at(-1).text += wordsOf(token);
  }
  return sections;
}

/** The Markdown of `file` as `html` for the page at `address`, and its `headings`. */
export function render(markdown, file, address) {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      const target = isLink(token) && targetOf(file, token.href);
      if (target) token.href = relative(address, placeOf(target.path).address) + target.hash;
    },
    renderer: {
      code: ({ text, lang = '' }) =>
        (lang === 'mermaid' && sceneMap(text)) || codeBlock(text, lang.split(' ')[0]),
      table(token) {
        return table(token, this.parser);
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  return { html, headings: headingsParsed() };
}
