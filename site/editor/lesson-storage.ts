// The whole site shares the browser's storage, so each lesson sees only a part of its own.

type Methods = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** As much of a storage as is used here. Its items are also its properties. */
type Items = Methods & Record<string, unknown>;

/** A storage that lasts only as long as its page. */
export function memoryStorage(): Items {
  const items: Items = {
    getItem: (key) => (items[key] as string | undefined) ?? null,
    setItem: (key, value: unknown) => void (items[key] = String(value)),
    removeItem: (key) => void delete items[key],
  };
  return items;
}

/** The part of `whole` that belongs to the lesson in this page's folder. */
export function lessonStorage(whole: Items): Storage {
  const prefix = `scenelet-lesson ${new URL('.', location.href).pathname} `;
  const keys = (): string[] =>
    Object.keys(whole)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  return storageOf(keys, {
    getItem: (key) => whole.getItem(prefix + key),
    setItem: (key, value) => whole.setItem(prefix + key, value),
    removeItem: (key) => whole.removeItem(prefix + key),
  });
}

/** A `storage` whose changes reach `real` only from `release` on. */
export function heldStorage(real: Storage): { storage: Storage; release: () => void } {
  /** `null` is an item that was removed. */
  const held = new Map<string, string | null>();
  let isReleased = false;

  function write(key: string, value: string | null): void {
    if (!isReleased) held.set(key, value);
    else if (value === null) real.removeItem(key);
    else real.setItem(key, value);
  }

  function release(): void {
    isReleased = true;
    const changes = [...held];
    held.clear();
    for (const [key, value] of changes) write(key, value);
  }

  const keys = (): string[] =>
    [...new Set([...Object.keys(real), ...held.keys()])].filter((key) => held.get(key) !== null);
  const storage = storageOf(keys, {
    getItem: (key) => (held.has(key) ? (held.get(key) ?? null) : real.getItem(key)),
    setItem: (key, value: unknown) => write(key, String(value)),
    removeItem: (key) => write(key, null),
  });
  return { storage, release };
}

/** Makes all that a storage has out of these. */
function storageOf(keys: () => string[], methods: Methods): Storage {
  const part: Storage = {
    ...methods,
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index] ?? null,
    clear: () => keys().forEach((key) => part.removeItem(key)),
  };
  const item = (key: string | symbol): string | undefined => part.getItem(String(key)) ?? undefined;

  // A storage's items are also its properties, as in `localStorage.best = 7`.
  return new Proxy(part, {
    get: (_, key): unknown => (key in part ? Reflect.get(part, key) : item(key)),
    set(_, key, value: string) {
      part.setItem(String(key), value);
      return true;
    },
    deleteProperty(_, key) {
      part.removeItem(String(key));
      return true;
    },
    has: (_, key) => key in part || item(key) !== undefined,
    ownKeys: keys,
    getOwnPropertyDescriptor(_, key) {
      const value = item(key);
      if (value !== undefined) return { value, enumerable: true, configurable: true };
    },
  });
}
