// Games that save to a storage in memory, under the name "game".
import { setImmediate as later } from 'node:timers/promises';
import { persist } from 'scenelet';
import { simulate } from 'scenelet/testing';

/** A save as release 0.1.0 wrote it. */
export const format1 = (data, version = 1) => JSON.stringify({ scenelet: 1, version, data });

/** Like `localStorage`, it refuses a write that grows past `quota` characters. So it does any while `full`. */
export function memoryStorage(entries = {}, quota = Infinity) {
  const items = new Map(Object.entries(entries));
  const storage = {
    items,
    quota,
    full: false,
    writes: 0,
    /** What the games on this storage have reported. */
    errors: [],
    codes: [],
    size: () => [...items.values()].reduce((sum, text) => sum + text.length, 0),
    data: () => JSON.parse(items.get('game')).data,
    backups: () => Object.fromEntries([...items].filter(([key]) => key !== 'game')),
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      const growth = text.length - (items.get(key)?.length ?? 0);
      if (storage.full || (growth > 0 && storage.size() + growth > storage.quota))
        throw new Error('QuotaExceededError');
      items.set(key, text);
      storage.writes++;
    },
    removeItem: (key) => items.delete(key),
  };
  return storage;
}

/** A storage whose `setItem` returns a promise, which waits for `finish`. That rejects the keys in `refused`. */
export function slowStorage(entries) {
  const storage = memoryStorage(entries);
  const waiting = [];
  storage.setItem = (key, text) => {
    storage.items.set(key, text);
    return new Promise((resolve, reject) => waiting.push({ key, resolve, reject }));
  };
  storage.finish = (...refused) => {
    for (const { key, resolve, reject } of waiting.splice(0))
      if (refused.includes(key)) reject(new Error('offline'));
      else resolve();
    return later();
  };
  return storage;
}

/**
 * Hides from `saving` that it runs under `simulate`, so that it treats a value that cannot be saved as it
 * does for a player. Its notice then suspends nothing.
 */
export const asForPlayer = (saving) => (game) => saving({ ...game, ctx: { canvas: {} } });

/**
 * Loads a save, for a game that begins with `start`. Its `sync` lets it look at the storage once, and its
 * `answer` presses the notice's button. It counts its `frames` and `reloads`, and lists its `notices`.
 */
export function loadTab(storage, defaults, { name = 'game', isPlayer, ...options } = {}) {
  const tab = { frames: 0, reloads: 0, notices: [] };
  let press;
  const save = persist(name, defaults, {
    storage,
    onError: ({ message, code }) => (storage.errors.push(message), storage.codes.push(code)),
    notice(problem, losesProgress) {
      tab.notices.push(problem);
      tab.losesProgress = losesProgress;
      return new Promise((resolve) => (press = resolve));
    },
    reload: () => void tab.reloads++,
    ...options,
  });
  function start(scene = () => void tab.frames++) {
    const plugins = [isPlayer ? asForPlayer(save.saving) : save.saving];
    const { frame, wait, stop } = simulate(scene, { shared: save.shared, fps: 8, plugins });
    return Object.assign(tab, { frame, wait, stop, sync: () => wait(0.5) });
  }
  return Object.assign(tab, save, { start, answer: () => (press(), later()) });
}

export const openTab = (storage, defaults, options) => loadTab(storage, defaults, options).start();

/** Opens the game, lets `play` change its fields, closes it, and returns the fields. */
export function visit(storage, defaults, play, options) {
  const { shared, stop } = openTab(storage, defaults, options);
  play?.(shared);
  stop();
  return shared;
}

/** Runs each action while the storage still shows the save from before the first, as in a race. */
export function race(storage, ...actions) {
  const { getItem } = storage;
  const stale = getItem('game');
  storage.getItem = (key) => (key === 'game' ? stale : getItem(key));
  for (const action of actions) action();
  storage.getItem = getItem;
}

/** Lets tabs sync until each has seen all that the others have. */
export function settle(...tabs) {
  for (let round = 0; round < 3; round++) for (const tab of tabs) tab.sync();
}
