import type { Fields } from '../../data/data.ts';
import { copyOrNothing } from '../../data/json.ts';
import { remember, rememberOwn } from './snapshot.ts';

export type FreshShared = ReturnType<typeof createFreshShared>;

/** By field, its value. A getter has none. */
function valuesOf(shared: Fields): Map<string, unknown> {
  const fields = Object.entries(Object.getOwnPropertyDescriptors(shared));
  return new Map(fields.map(([key, { value }]) => [key, value]));
}

const isLive = (value: unknown): boolean => Object(value) === value && !copyOrNothing(value);

/** Supplies the `shared` that each playthrough starts from. */
export function createFreshShared(given: Fields | (() => Fields)) {
  function make(): Fields {
    const made = typeof given === 'function' ? given() : given;
    if (typeof made !== 'object' || !made || made instanceof Promise)
      throw new TypeError('dev() needs an object for shared, or a function that returns one');
    return made;
  }

  let current = make();
  let supplied = valuesOf(current);
  let leftByGame = supplied;
  const pagesOwn = new Map<string, unknown>();
  let reset: (() => void) | undefined;

  const changedSince = (before: Map<string, unknown>): [string, unknown][] =>
    [...valuesOf(current)].filter(([key, value]) => !Object.is(value, before.get(key)));

  function notePagesOwn(): void {
    for (const [key, value] of changedSince(leftByGame))
      if (isLive(value)) pagesOwn.set(key, value);
  }

  function resetInPlace(): () => void {
    const restoreFields = rememberOwn(current);
    const restoreData = remember([...valuesOf(current).values()].filter((value) => !isLive(value)));
    return () => {
      restoreFields();
      restoreData();
    };
  }

  function resetByMaking(): () => void {
    const fromPlugins = changedSince(supplied).map(
      ([key, value]) => [key, copyOrNothing(value)] as const,
    );
    // The function may return one object each time, as it must with that of `persist`.
    const resetFirst = resetInPlace();
    return () => {
      resetFirst();
      current = make();
      supplied = valuesOf(current);
      for (const [key, data] of fromPlugins)
        if (data !== undefined) current[key] = copyOrNothing(data);
    };
  }

  return {
    current: (): Fields => current,
    /** Plugins start only once, so theirs has to stand for whichever object is current. */
    forPlugins: typeof given === 'function' ? standInFor(() => current) : current,
    /** Makes `current` as it was when the plugins had started, which is just before the first call. */
    renew(): Fields {
      notePagesOwn();
      if (reset) reset();
      else reset = typeof given === 'function' ? resetByMaking() : resetInPlace();
      for (const [key, value] of pagesOwn) current[key] = value;
      leftByGame = valuesOf(current);
      return current;
    },
    /** Runs the game's code. A live field that was set at any other time is the page's, and outlasts `renew`. */
    asGame(action: () => void): void {
      notePagesOwn();
      action();
      leftByGame = valuesOf(current);
    },
  };
}

function standInFor(target: () => Fields): Fields {
  return new Proxy<Fields>(
    {},
    {
      get: (_, key) => Reflect.get(target(), key),
      set: (_, key, value) => Reflect.set(target(), key, value),
      has: (_, key) => Reflect.has(target(), key),
      deleteProperty: (_, key) => Reflect.deleteProperty(target(), key),
      defineProperty: (_, key, field) =>
        Reflect.defineProperty(target(), key, { configurable: true, ...field }),
      getPrototypeOf: () => Reflect.getPrototypeOf(target()),
      ownKeys: () => Reflect.ownKeys(target()),
      getOwnPropertyDescriptor(_, key) {
        const field = Reflect.getOwnPropertyDescriptor(target(), key);
        return field && { ...field, configurable: true };
      },
    },
  );
}
