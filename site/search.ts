// The search box at the top of the front page and the manual.
import { byId, element } from './editor/dom.ts';
import { createSearch, type Find, type Found, type Section } from './search-index.ts';

const MOST_RESULTS = 12;
/** How many characters of a section show before and after the word that was found. */
const [BEFORE, AFTER] = [40, 90];

const form = byId<HTMLFormElement>('site-search');
const input = byId<HTMLInputElement>('site-query');
const list = byId('site-results');
const status = byId('site-found');
let loading: Promise<Find> | undefined;

async function loadIndex(): Promise<Find> {
  const response = await fetch(new URL('search.json', import.meta.url));
  return createSearch((await response.json()) as Section[]);
}

/** The whole words that fit in `length` characters. */
const startOf = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).replace(/ \S*$/, ' …') : text;

function excerptOf(text: string, terms: readonly string[]): (Node | string)[] {
  // A term has only letters and digits.
  const found = new RegExp(`\\b(${terms.join('|')})\\b`, 'i').exec(text);
  if (!found) return [startOf(text, BEFORE + AFTER)];
  const [from, to] = [found.index, found.index + found[0].length];
  const before =
    from > BEFORE ? text.slice(from - BEFORE, from).replace(/^\S*/, '…') : text.slice(0, from);
  return [before, element('mark', {}, found[0]), startOf(text.slice(to), AFTER)];
}

function rowOf({ id, page, heading, text, terms }: Found): HTMLElement {
  const link = element(
    'a',
    { href: new URL(id, import.meta.url).href },
    element('b', {}, page === heading ? page : `${page}: ${heading}`),
    element('small', {}, ...excerptOf(text, terms)),
  );
  return element('li', {}, link);
}

function show(message: string, results: Found[] = []): void {
  status.textContent = message;
  list.replaceChildren(...results.map(rowOf));
}

async function search(): Promise<void> {
  const find = await (loading ??= loadIndex()).catch(() => (loading = undefined));
  const query = input.value.trim();
  if (!query) return show('');
  if (!find) return show('The search did not load. Type again to retry.');
  const found = find(query);
  const best = found.slice(0, MOST_RESULTS);
  show(found.length ? `Showing ${best.length} of ${found.length}` : 'Nothing was found.', best);
}

function close(): void {
  input.value = '';
  show('');
}

for (const type of ['input', 'focus']) input.addEventListener(type, () => void search());
// The list covers the page, so it goes when the reader turns to that.
for (const type of ['pointerdown', 'focusin'])
  addEventListener(type, ({ target }) => form.contains(target as Node) || show(''));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void search().then(() => list.querySelector('a')?.click());
});
// A result may be in this very page, which the list would go on covering.
list.addEventListener('click', close);
form.addEventListener('keydown', (event) => {
  const stops = [input, ...list.querySelectorAll('a')];
  const at = stops.findIndex((stop) => stop === document.activeElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key];
  if (next === undefined || event.isComposing) return;
  event.preventDefault();
  stops[next]?.focus();
  if (event.key === 'Escape') close();
});
// The reader may have typed before this script came.
if (input.value) void search();
