import { copyData, equal, get, mapFields, type Fields } from '../core/data.ts';
import { openBackups, type SaveStorage } from './backups.ts';
import { shapeOf } from './defaults.ts';
import { readSave, writeSave, type Save } from './format.ts';
import { createHistory } from './history.ts';
import { loadData, type Release } from './load.ts';

/** Tells the game of a problem. Those that are `about` the same value are told once. */
export type Report = (problem: string, cause?: unknown, about?: string) => void;

/** One tab's view of a stored save. It deals in data, and knows nothing of the game's live objects. */
export interface SaveFile {
  /** The data as it was last read or written. At first, the defaults. */
  readonly _data: () => Fields;
  /** Reads the storage. If the data there is new, returns the older data that it was made from. */
  readonly _read: () => Fields | undefined;
  /** Stores these values of the game's fields, unless they are stored already or it is not safe. */
  readonly _write: (fields: Fields) => void;
  /** Backs up the stored save, which is about to lose something, and returns the key if it fitted. */
  readonly _backUp: () => string | undefined;
}

export function openSaveFile(
  storage: () => SaveStorage,
  name: string,
  release: Release,
  report: Report,
): SaveFile {
  const { version, defaults } = release;
  const backups = openBackups(storage, name, version);
  const history = createHistory();
  let data = copyData(defaults) as Fields;
  let shape: Fields = {};
  /** The stored text, as it was last seen. It is `undefined` until the first read. */
  let text: string | undefined;
  /** Whether the storage lacks some of `data`. */
  let unwritten = false;
  /** Why the stored text must not be overwritten: it is newer, or it did not load and has no backup yet. */
  let hold: 'newer' | 'unread' | { _loss: unknown } | undefined = 'unread';

  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      report('storage is blocked or full', error);
    }
  };

  function rescue(): void {
    if (typeof hold !== 'object') return;
    const loss = hold._loss;
    let outcome: string;
    try {
      outcome = `is kept as "${backups._rescue(text as string)}"`;
      hold = undefined;
    } catch (error) {
      outcome = `no backup of it fits (${error as Error}), so nothing is saved`;
    }
    report(`the save did not load in full, and ${outcome}`, loss);
  }

  function take(stored: string, start: boolean): Fields | undefined {
    const onLoss = (loss: unknown): void => void (hold ??= { _loss: loss });
    let save: Save | undefined;
    try {
      save = readSave(stored, version);
      if (!save) return void (hold = 'newer');
      const loaded = loadData(save, release, start, onLoss);
      const base = history._rewind(save.revisions, data);
      history._add(save.revisions);
      [data, shape] = [loaded, save.shape];
      // Only a starting tab insists on its own shape, or two releases would take turns for ever.
      unwritten = !equal(data, save.data) || (start && !equal(shapeOf(defaults, shape), shape));
      if (save.version < version) {
        // No older release writes it again, so the keys that only those had can be forgotten.
        [unwritten, shape] = [true, {}];
        // One that did not load in full is about to get a lasting backup.
        if (!hold) backups._spare('migrated', stored);
      }
      return base;
    } catch (error) {
      onLoss(error);
      // A save whose migration threw stays until there is progress to save, as a fix may still load it.
      unwritten = !save;
    }
  }

  return {
    _data: () => data,
    _read() {
      let stored: unknown;
      attempt(() => (stored = storage().getItem(name) ?? ''));
      if ((stored as Partial<Promise<unknown>> | undefined)?.then)
        throw new TypeError(`persist("${name}") needs a getItem that returns text, not a promise`);
      let base: Fields | undefined;
      if (stored === undefined) {
        // What could not be read must not be written over.
        hold = 'unread';
      } else if (stored !== text || hold === 'unread') {
        const start = text === undefined;
        [text, hold] = [stored as string, undefined];
        if (text) base = take(text, start);
        // A save that was removed during play stays away until there is a change.
        else unwritten ||= start;
      }
      if (hold === 'newer')
        report('the save is from a newer version, so nothing is loaded or saved');
      rescue();
      return base;
    },
    _write(fields) {
      // Fields outside the game's `keys` are another page's, or another release's, and stay.
      const next = mapFields([defaults, data], (key) =>
        get(Object.hasOwn(fields, key) ? fields : data, key),
      );
      if (hold || (!unwritten && equal(next, data))) return;
      attempt(() => {
        const revisions = history._next();
        shape = shapeOf(defaults, shape) as Fields;
        const written = writeSave({ version, revisions, shape, data: next });
        backups._write(written);
        // Only now, so that a failed write is tried again.
        history._add(revisions, [data, next]);
        [text, data, unwritten] = [written, next, false];
      });
    },
    _backUp: () => (text ? backups._spare('replaced', text) : undefined),
  };
}
