/** Where saves are kept. `localStorage` is one, and so is what many game portals supply. */
export interface SaveStorage {
  /** Returns the text under `key`, or nothing if there is none. It must not return a promise. */
  getItem(key: string): string | null | undefined;
  /** Stores `value` under `key`, or throws if it cannot. */
  setItem(key: string, value: string): unknown;
  /** Deletes `key`. Without this, a backup is deleted by setting it to an empty string. */
  removeItem?(key: string): unknown;
}

/** How many saves that did not load are kept. */
const MAX_RESCUES = 10;

/** One save in its storage, with its backups. */
export interface Backups {
  /** Writes the live save, deleting spare backups if it needs their room. Throws if it does not fit. */
  readonly _write: (text: string) => void;
  /** Keeps a save that did not load, for good, and returns its key. Throws if it does not fit. */
  readonly _rescue: (text: string) => string;
  /** Keeps a save that did load, if there is room, and returns its key. The last two of each kind are kept. */
  readonly _spare: (kind: SpareKind, text: string) => string | undefined;
}

type SpareKind = 'replaced' | 'migrated';

export function openBackups(storage: () => SaveStorage, name: string, version: number): Backups {
  const read = (key: string): string => storage().getItem(key) ?? '';
  const rescueKey = (number: number): string => `${name}.backup${number}`;
  const spareKey = (kind: SpareKind, age: number): string => `${name}.backup-${kind}${age}`;

  /** The version of a save of format 1 that has been migrated whole. */
  let migrated = 0;

  /** The keys of the backups that are not the only copy of anything, the least useful first. */
  function spares(): string[] {
    // Format 1 backed up saves that now load whole, by the dozen. The first of each version is enough.
    const repeats: string[] = [];
    const versions = new Set<number>();
    for (let number = 1; number <= MAX_RESCUES || read(rescueKey(number)); number++) {
      const its = format1Version(read(rescueKey(number)));
      // Any other may be here because its migration failed.
      const loads = its === version || its === migrated || number > MAX_RESCUES;
      if (its && loads && versions.has(its)) repeats.unshift(rescueKey(number));
      versions.add(its);
    }
    const kinds = ['replaced', 'migrated'] as const;
    return [
      ...repeats,
      ...kinds.flatMap((kind) => [spareKey(kind, 2), spareKey(kind, 1)]).filter(read),
    ];
  }

  /** Tries `action`, and again after deleting each spare backup. */
  function withRoom<T>(action: () => T, deletable?: string[]): T {
    try {
      return action();
    } catch (error) {
      const [key, ...others] = deletable ?? spares();
      if (!key) throw error;
      const store = storage();
      if (store.removeItem) store.removeItem(key);
      else store.setItem(key, '');
      return withRoom(action, others);
    }
  }

  return {
    _write: (text) => void withRoom(() => storage().setItem(name, text)),
    _rescue: (text) =>
      withRoom(() => {
        const keys = Array.from({ length: MAX_RESCUES }, (_, index) => rescueKey(index + 1));
        const key = keys.find((each) => read(each) === text) ?? keys.find((each) => !read(each));
        if (!key) throw new Error(`all ${MAX_RESCUES} backups are in use`);
        storage().setItem(key, text);
        return key;
      }),
    _spare(kind, text) {
      if (kind === 'migrated') migrated = format1Version(text);
      const key = spareKey(kind, 1);
      try {
        const previous = read(key);
        storage().setItem(key, text);
        if (previous && previous !== text) storage().setItem(spareKey(kind, 2), previous);
      } catch {
        // It gives way to the live save, and so to anything else that has filled the storage.
      }
      return read(key) === text ? key : undefined;
    },
  };
}

/** The game's version in a save of format 1, or 0 for any other text. */
function format1Version(text: string): number {
  try {
    const save = JSON.parse(text) as { scenelet: number; version: number };
    return save.scenelet === 1 ? save.version : 0;
  } catch {
    return 0;
  }
}
