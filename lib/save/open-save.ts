// Joins a stored save to the game's live objects.
import { copyData, get, type Fields } from '../data/data.ts';
import { createReports } from './errors.ts';
import { checkCopyable, type PersistOptions } from './options.ts';
import { openSaveFile } from './save-file.ts';
import { openStore } from './store.ts';

/** Looks at the storage, and saves what has changed if it `mayWrite`. */
export type Saver = (mayWrite: boolean) => void;

export type OpenSave = ReturnType<typeof openSave>;

/** Loads the save called `name` into a `shared`. */
export function openSave(name: string, given: Fields, options: PersistOptions) {
  const { version = 1, migrate, storage, onError = console.error } = options;
  const shared = (options.into ?? {}) as Fields;
  const keys = Object.keys(given);
  // The copy leaves out a field that starts as `undefined`.
  const defaults = { ...given, ...(copyData(given) as Fields) };
  CHECK: checkCopyable(given);
  const schema = { version, migrate, defaults };
  const reports = createReports(name, onError);
  const store = openStore(() => storage ?? localStorage, name);
  const file = openSaveFile(store, schema, reports.add);
  file.read();
  for (const key of keys) shared[key] = copyData(get(file.data(), key));
  return { name, ...schema, shared, keys, file, reports };
}
