// The whole site shares the browser's storage, so each lesson sees only a part of its own.

/** As much of a storage as is used here. Its items are also its properties. */
type Items = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & Record<string, unknown>;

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
  const part: Storage = {
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index] ?? null,
    getItem: (key) => whole.getItem(prefix + key),
    setItem: (key, value) => whole.setItem(prefix + key, value),
    removeItem: (key) => whole.removeItem(prefix + key),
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
