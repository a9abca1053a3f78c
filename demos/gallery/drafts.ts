/** A reader's edits to this lesson, kept while the tab is open. They go when the lesson's file changes. */
export interface Drafts {
  readonly read: () => string;
  readonly write: (text: string) => void;
}

export function createDrafts(original: string): Drafts {
  const key = `scenelet-draft ${location.pathname}`;
  return {
    read() {
      const [from, text] = JSON.parse(sessionStorage.getItem(key) ?? '[]') as (
        string | undefined
      )[];
      return (from === original && text) || original;
    },
    write: (text) => sessionStorage.setItem(key, JSON.stringify([original, text])),
  };
}
