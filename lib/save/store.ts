/** Where saves are kept. `localStorage` is one, and so is what many game portals supply. */
export interface SaveStorage {
  /** Returns at once what `setItem` was last given for `key`, or nothing. It must not return a promise. */
  getItem(key: string): string | null | undefined;
  /** Stores `value` under `key`. If it cannot, it throws, or returns a promise that rejects. */
  setItem(key: string, value: string): unknown;
  /** Deletes `key`. Without this, a backup is deleted by setting it to an empty string. */
  removeItem?(key: string): unknown;
}

/** How many saves that did not load are kept. */
const MAX_RESCUES = 10;

/** The backups of saves that did load, which give way to the live save in this order. */
const SPARES = ['-replaced2', '-replaced1', '-migrated2', '-migrated1'];

/** Those that give way to an imported save: all but the save that it replaces. */
export const OLDER_SPARES = ['-replaced2', '-migrated2', '-migrated1'];

export interface Backup {
  readonly key: string;
  /** From a storage that returns promises. It rejects if the backup did not fit after all. */
  readonly answer?: Promise<unknown>;
}

export type Store = ReturnType<typeof openStore>;

/** The keys of one save in its storage. Each is the save's name with a suffix. */
export function openStore(storage: () => SaveStorage, name: string) {
  /** It throws if the storage is blocked. */
  const read = (suffix = ''): string => storage().getItem(name + suffix) ?? '';

  /** Deletes spare backups if it needs their room, and else throws. Returns a promise if `setItem` does. */
  function write(text: string, suffix = '', spares = SPARES): Promise<unknown> | undefined {
    try {
      const answer = storage().setItem(name + suffix, text) as Partial<PromiseLike<unknown>>;
      return answer?.then && Promise.resolve(answer);
    } catch (error) {
      const [spare, ...others] = spares.filter((each) => read(`.backup${each}`));
      if (!spare) throw error;
      const [store, key] = [storage(), `${name}.backup${spare}`];
      if (store.removeItem) store.removeItem(key);
      else store.setItem(key, '');
      return write(text, suffix, others);
    }
  }

  /** Returns nothing if it did not fit. What fills or fails the storage is reported when the save meets it. */
  function backUp(text: string, suffix: string, spares?: string[]): Backup | undefined {
    try {
      const answer = write(text, suffix, spares);
      answer?.catch(() => {});
      return { key: name + suffix, answer };
    } catch {
      return undefined;
    }
  }

  return {
    read,
    write,
    /** Keeps a save that did not load, for good, if it fits. */
    rescue(text: string): Backup | undefined {
      const suffixes = Array.from({ length: MAX_RESCUES }, (_, index) => `.backup${index + 1}`);
      const suffix =
        suffixes.find((each) => read(each) === text) ?? suffixes.find((each) => !read(each));
      return suffix ? backUp(text, suffix) : undefined;
    },
    /** Keeps the last two saves of this kind while there is room. */
    spare(kind: 'replaced' | 'migrated', text: string): Backup | undefined {
      const previous = read(`.backup-${kind}1`);
      const backup = backUp(text, `.backup-${kind}1`, []);
      if (backup && previous && previous !== text) backUp(previous, `.backup-${kind}2`, []);
      return backup;
    },
  };
}
