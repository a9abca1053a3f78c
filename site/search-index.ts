// Finds the sections that answer a query, best first. It needs no page, so Node can test it.
import MiniSearch from 'minisearch';

/** An entry of `search.json`. Its `id` is its address, from the site's root. */
export interface Section {
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
  /** In a page's first section, its first words, which name what the page is about. */
  readonly opening: string;
  /** The names of the exports that this section defines. */
  readonly defines: readonly string[];
  readonly weight: number;
}

/** A section, and the words that were found in it. */
export interface Found extends Pick<Section, 'id' | 'page' | 'heading' | 'text'> {
  readonly terms: readonly string[];
}

export type Find = (query: string) => Found[];

/** The words of a question that do not say what it is about. */
const FILLER =
  /^(a|an|and|are|can|do|does|for|how|i|in|is|it|me|my|of|on|s|the|to|use|what|when|where|why|with)$/i;

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** The section that defines an export. Case counts only where two differ by it, as `task` and `Task` do. */
const definitionOf = (name: string, sections: readonly Section[]): Section | undefined =>
  sections.find(({ defines }) => defines.includes(name)) ??
  sections.find(({ defines }) => defines.some((each) => each.toLowerCase() === name.toLowerCase()));

export function createSearch(sections: readonly Section[]): Find {
  const index = new MiniSearch<Section>({
    fields: ['heading', 'opening', 'defines', 'text'],
    storeFields: ['page', 'heading', 'text', 'weight'],
    tokenize: wordsIn,
    searchOptions: {
      prefix: true,
      combineWith: 'AND',
      boost: { heading: 4, opening: 6, defines: 4 },
      boostDocument: (_id, _term, section) => section?.weight as number,
    },
  });
  index.addAll(sections);

  /** Looks for all the words, then for all of them misspelt, and then for any of them. */
  function matches(words: string): Found[] {
    for (const options of [{}, { fuzzy: 0.25 }, { combineWith: 'OR' as const }]) {
      const found = index.search(words, options);
      if (found.length) return found as unknown as Found[];
    }
    return [];
  }

  return (query) => {
    const topic = wordsIn(query).filter((word) => !FILLER.test(word));
    // Filler alone may be the start of a longer word.
    const words = topic.join(' ') || query;
    const found = matches(words);
    const definition = definitionOf(words, sections);
    if (!definition) return found;
    return [{ ...definition, terms: [words] }, ...found.filter(({ id }) => id !== definition.id)];
  };
}
