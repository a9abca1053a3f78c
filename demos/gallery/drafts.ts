/** A reader's edits to one file, kept in the browser. They go when the lesson's own file changes. */
export interface Draft {
  /** Returns the edited text, or else the original. */
  readonly read: () => string;
  /** Returns false if storage is blocked or full. */
  readonly write: (text: string) => boolean;
}

export function createDraft(file: string, original: string): Draft {
  const key = `scenelet-draft ${new URL(file, location.href).pathname}`;
  return {
    read() {
      try {
        const [from, text] = JSON.parse(localStorage.getItem(key) ?? '[]') as unknown[];
        return from === original && typeof text === 'string' ? text : original;
      } catch {
        return original;
      }
    },
    write(text) {
      try {
        if (text === original) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify([original, text]));
        return true;
      } catch {
        return false;
      }
    },
  };
}
