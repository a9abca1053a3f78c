import { listen } from '../browser/listen.ts';
import { checkPositive } from '../check.ts';
import { toJson, type Fields } from '../json.ts';
import type { Plugin } from '../scene.ts';
import { readSave, withDefaults, writeSave, type Migrate } from './save-format.ts';

export interface PersistOptions {
  /** The version of your data. Raise it when a field changes its meaning or shape. Default: 1. */
  version?: number;
  /** Brings an older version's data up to date, by changing it or by returning new data. */
  migrate?: Migrate;
  /** Hears of each problem once, and play goes on. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** Milliseconds between looks for a change. */
const INTERVAL = 500;

/**
 * Loads the fields `keys` of `shared` from the `localStorage` key `name` before the first scene
 * enters, and saves their changes. What cannot be loaded in full is backed up first.
 *
 * @example
 * run(title(), { shared: { highScore: 0 }, plugins: [persist('my-game', ['highScore'])] });
 */
export function persist<K extends string>(
  name: string,
  keys: readonly K[],
  { version = 1, migrate, onError = console.error }: PersistOptions = {},
): Plugin<Record<K, unknown>> {
  checkPositive('persist()', { version });

  const plugin: Plugin<Record<K, unknown>> = ({ shared, signal }) => {
    /** Each field as JSON: as it was at the start, and as it was when last loaded or saved. */
    const defaults = Object.fromEntries(keys.map((key) => [key, toJson(shared[key], key)]));
    const synced = { ...defaults };
    const reported = new Set<string>();
    /** The stored text, and its data, which is `undefined` if it is a newer version's. */
    let text: string | null = null;
    let data: Fields | undefined = {};

    function report(problem: string, cause?: unknown): void {
      if (reported.has(problem)) return;
      reported.add(problem);
      onError(
        new Error(`persist("${name}"): ${problem}${cause ? `. ${cause as Error}` : ''}`, { cause }),
      );
    }

    /** Keeps a text under the first backup key that is free, unless one has it already. */
    function backUp(stored: string): string {
      let key: string;
      let number = 0;
      do key = `${name}.backup${++number}`;
      while ((localStorage.getItem(key) ?? stored) !== stored);
      localStorage.setItem(key, stored);
      return key;
    }

    /** Takes in a text that this tab has not seen, but for the fields in `changed`. */
    function adopt(stored: string, changed: Fields): void {
      const mismatches: string[] = [];
      const rescue = (cause: unknown): void =>
        report(`the save did not load in full, and is kept as "${backUp(stored)}"`, cause);
      let migrated = false;
      try {
        data = readSave(stored, version, migrate, () => (migrated = true));
      } catch (error) {
        data ??= {};
        return rescue(error);
      }
      if (!data) return report('the save is from a newer version, so nothing is loaded or saved');
      for (const key of keys) {
        if (!(key in data)) continue;
        data[key] = withDefaults(JSON.parse(`${defaults[key]}`), data[key], key, mismatches);
        const json = toJson(data[key], key);
        if (key in changed || json === synced[key]) continue;
        // A copy, so that what the game does to it does not reach `data`.
        shared[key] = JSON.parse((synced[key] = json));
      }
      if (mismatches.length) rescue(`The type of ${mismatches.join(', ')} has changed`);
      // A migration with a mistake in it must not be the end of the old data.
      if (migrated) backUp(stored);
    }

    function sync(): void {
      /** This tab's changes as JSON, or as `undefined` for one that cannot be saved. */
      const changed: Record<string, string | undefined> = {};
      for (const key of keys) {
        try {
          const json = toJson(shared[key], key);
          if (json !== synced[key]) changed[key] = json;
        } catch (error) {
          changed[key] = undefined;
          report(`${key} is not saved`, error);
        }
      }
      try {
        const stored = localStorage.getItem(name);
        if (stored !== null && stored !== text) adopt(stored, changed);
        text = stored;

        const saving = Object.entries(changed).filter(
          (entry): entry is [string, string] => !!entry[1],
        );
        if (!data || !saving.length) return;
        const next = {
          ...data,
          ...Object.fromEntries(saving.map(([key, json]) => [key, JSON.parse(json)])),
        };
        const written = writeSave(next, version);
        localStorage.setItem(name, written);
        // Only now, so that a failed save is tried again.
        [text, data] = [written, next];
        Object.assign(synced, Object.fromEntries(saving));
      } catch (error) {
        report('storage is blocked or full', error);
      }
    }

    sync();

    listen(signal, window, 'storage', sync);
    listen(signal, window, 'pagehide', sync);
    // After the game's own last frame, whose listener came first.
    listen(signal, document, 'visibilitychange', sync);
    const timer = setInterval(sync, INTERVAL);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      sync();
    });
  };
  // Marked so that `dev` can keep it away from a replay.
  return Object.assign(plugin, { savedKeys: keys });
}
