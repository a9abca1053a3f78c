import { checkPositive } from '../check.ts';
import { isPlainObject, type Fields } from '../data/data.ts';
import type { SaveError, SaveProblem } from './errors.ts';
import type { Migrate } from './schema.ts';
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

/**
 * Throws at what a copy of the defaults would change in silence: a getter would become a plain value, and an
 * array would lose a key that is no index. `value` must have no cycle.
 */
export function checkCopyable(value: unknown, path = ''): void {
  if (typeof value !== 'object' || !value) return;
  if (Array.isArray(value)) {
    // Indexes are listed first.
    const last = Object.keys(value).at(-1) ?? '0';
    if (!/^(0|[1-9]\d*)$/.test(last))
      throw new TypeError(
        `${path}${last} is a key of an array, but no index, so it cannot be saved`,
      );
    // An array may be long, and has no getters of its own.
    return value.forEach((item, index) => checkCopyable(item, `${path}${index}.`));
  }
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (field.get) throw new TypeError(`${path}${key} is a getter, so it cannot be saved`);
    checkCopyable(field.value, `${path}${key}.`);
  }
}
