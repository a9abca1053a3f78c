// No guard can stop a built-in call that never returns, such as some regular expressions. The edit
// that has it is kept, so it would freeze the page again on every visit.

/** A game that has run for this many milliseconds has started well. */
const STARTING = 1000;

/** A mark in the storage while edited code starts, or is tested. Only a page that froze leaves it behind. */
export interface FreezeMark {
  readonly isLeft: () => boolean;
  readonly set: () => void;
  readonly clear: () => void;
  /** Clears the mark in a moment, unless the page has frozen by then. */
  readonly clearSoon: () => void;
}

export function createFreezeMark(activity: 'starting' | 'testing'): FreezeMark {
  const key = `scenelet-${activity} ${new URL('.', location.href).pathname}`;
  let timer: number | undefined;

  function withStorage<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(localStorage);
    } catch {
      // Storage is blocked or full, so the edit is not kept either.
    }
  }

  function clear(): void {
    withStorage((storage) => storage.removeItem(key));
  }

  function set(): void {
    clearTimeout(timer);
    withStorage((storage) => storage.setItem(key, 'yes'));
    addEventListener('pagehide', clear);
  }

  return {
    isLeft: () => Boolean(withStorage((storage) => storage.getItem(key))),
    set,
    clear,
    clearSoon: () => void (timer = setTimeout(clear, STARTING)),
  };
}
