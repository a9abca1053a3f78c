import { checkPositive } from '../data/check.ts';
import { isPlainObject, type Fields } from '../data/data.ts';
import type { SaveError, SaveProblem } from './errors.ts';
import type { Migrate } from './release.ts';
import type { SaveStorage } from './store.ts';

/** What `persist` takes besides its name and defaults. `F` has the saved fields, and `I` is the type of `into`. */
export interface PersistOptions<F = Fields, I = unknown> {
  /**
   * The object to load into, which becomes `shared`. It has the fields that are not saved, or it is
   * another save's `shared`. Default: a new object.
   *
   * @example
   * persist('yourname.game', { best: 0 }, { into: { sound } });
   */
  into?: I & object;
  /**
   * The version of your data. Raise it, and add `migrate`, when a field changes its name, meaning
   * or type. Default: 1.
   */
  version?: number;
  /**
   * Brings an older save's `data` up to date, by changing it or by returning new data. `version` is
   * the one that it was saved with.
   *
   * @example
   * migrate(data, version) { if (version < 2) data.highScore = data.best; }
   */
  migrate?: Migrate;
  /**
   * Lets two tabs both change a field. Its function gets this tab's value, the other's, and the one
   * before either changed it. The field gets a new value, so read it from `shared` each time.
   *
   * @example
   * merge: { highScore: (mine, theirs) => Math.max(mine, theirs) }
   */
  merge?: { [K in keyof F]?: (mine: F[K], theirs: F[K], base: F[K]) => F[K] };
  /** Where the save is kept. Default: `localStorage`. */
  storage?: SaveStorage;
  /** Called once for each problem. Its `code` says which kind it is. Default: `console.error`. */
  onError?: (error: SaveError) => void;
  /**
   * Tells the player of a problem, in place of the usual dialog. The game stands still until the
   * promise resolves. It then reloads for `'elsewhere'`, and else plays on. `losesProgress` is true if
   * that reload drops something that this tab has not saved.
   */
  notice?: (problem: SaveProblem, losesProgress: boolean) => unknown;
  /** Starts the game again, with another tab's progress or an imported save. Default: `location.reload()`. */
  reload?: () => void;
}

/** Throws at arguments with which a save would go wrong. */
export function checkArguments(name: string, defaults: Fields, options: PersistOptions): void {
  const { version = 1, migrate, merge = {} } = options;
  if (!isPlainObject(defaults))
    throw new TypeError(
      `persist() needs an object of defaults: const { shared, saving } = persist("${name}", { best: 0 })`,
    );
  CHECK: checkPositive('persist()', { version });
  if (version > 1 && !migrate)
    throw new TypeError(`persist("${name}") needs a migrate function for version ${version}`);
  CHECK: for (const [key, decide] of Object.entries(merge)) {
    if (!Object.hasOwn(defaults, key) || typeof decide !== 'function')
      throw new TypeError(
        `persist("${name}") needs a function in merge for a whole saved field, not for "${key}"`,
      );
  }
}

/** A getter would be saved as a plain value, which never changes again. `value` must have no cycle. */
export function checkNoGetters(value: unknown, path = ''): void {
  if (typeof value !== 'object' || !value) return;
  // An array may be long, and has no getters of its own.
  if (Array.isArray(value))
    return value.forEach((item, index) => checkNoGetters(item, `${path}${index}.`));
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (field.get) throw new TypeError(`${path}${key} is a getter, so it cannot be saved`);
    checkNoGetters(field.value, `${path}${key}.`);
  }
}
