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
  const fieldsOf = (valueOf: (key: string) => unknown): Fields =>
    Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

  const defaults = fieldsOf((key) => copyData(given[key], [key]));
  checkCopyable(given);
  const release = { version, migrate, defaults };
  const reports = createReports(name, onError);
  const store = openStore(() => storage ?? localStorage, name);
  const file = openSaveFile(store, release, reports.add);
  file.read();
  for (const key of keys) shared[key] = copyData(get(file.data(), key));

  const reported = new Set<string>();
  let isPartial = false;

  function refuse({ message }: Error): void {
    // The items of one array are one topic, or a map full of NaN would flood the console.
    const topic = message.replace(/\d/g, '');
    if (!reported.has(topic)) reports.add('value', message);
    reported.add(topic);
    isPartial = true;
  }

  /** The game's saved fields, as data. What cannot be saved keeps the value that it has in `last`. */
  function fields(last = file.data()): Fields {
    isPartial = false;
    return fieldsOf((key) => copyData(shared[key], [key], get(last, key), refuse));
  }

  return {
    name,
    ...release,
    shared,
    keys,
    file,
    reports,
    fields,
    /** Whether `fields` last met a value that cannot be saved. */
    isPartial: () => isPartial,
  };
}
