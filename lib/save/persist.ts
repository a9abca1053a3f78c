import { listen } from '../browser/listen.ts';
import { checkPositive } from '../core/check.ts';
import { sessionOf } from '../core/context.ts';
import { copyData, equal, get, type Edit, type Fields } from '../core/data.ts';
import type { Plugin } from '../scene.ts';
import type { SaveStorage } from './backups.ts';
import { aliasesIn, applyEdit, editsFor } from './edits.ts';
import { mergeData } from './merge.ts';
import type { Migrate } from './migrate.ts';
import { openSaveFile, type Report } from './save-file.ts';

/** What `persist` takes besides its name and keys. `F` has the saved fields of `shared`. */
export interface PersistOptions<F = Fields> {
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
   * Decides a field that this tab and another have both changed. `base` is the value before either did.
   *
   * @example
   * merge: { highScore: (mine, theirs) => Math.max(mine, theirs) }
   */
  merge?: { [K in keyof F]?: (mine: F[K], theirs: F[K], base: F[K]) => F[K] };
  /** Where the save is kept. Default: `localStorage`. */
  storage?: SaveStorage;
  /** Called once for each problem, and play goes on. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** Seconds between looks for a change. */
const INTERVAL = 0.5;

/**
 * Returns a plugin that keeps the fields `keys` of `shared` between visits, under the storage key
 * `name`. It loads them before the first scene enters, and saves each change within a second. The
 * values that `shared` starts with are what a new player gets.
 *
 * @example
 * run(title(), { shared: { highScore: 0 }, plugins: [persist('my-game', ['highScore'])] });
 */
export function persist<K extends string, S extends Record<K, unknown> = Record<K, unknown>>(
  name: string,
  keys: readonly K[],
  options?: PersistOptions<Pick<S, NoInfer<K>>>,
): Plugin<S>;
export function persist(
  name: string,
  keys: readonly string[],
  { version = 1, migrate, merge, storage, onError = console.error }: PersistOptions = {},
): Plugin<Fields> {
  CHECK: checkPositive('persist()', { version });
  if (version > 1 && !migrate)
    throw new TypeError(`persist("${name}") needs a migrate function for version ${version}`);
  CHECK: for (const [key, decide] of Object.entries(merge ?? {})) {
    if (!keys.includes(key) || typeof decide !== 'function')
      throw new TypeError(
        `persist("${name}") needs a function in merge for a whole saved field, not for "${key}"`,
      );
  }
  const fieldsOf = (valueOf: (key: string) => unknown): Fields =>
    Object.fromEntries(keys.map((key) => [key, valueOf(key)]));

  return ({ ctx, shared, signal, crashed }) => {
    const reported = new Set<string>();
    const report: Report = (problem, cause, about) => {
      // The items of one array are one topic, or a map full of NaN would flood the console.
      const topic = about?.replace(/\d/g, '') ?? problem;
      if (reported.has(topic)) return;
      reported.add(topic);
      const reason = cause ? `. ${cause as Error}` : '';
      onError(new Error(`persist("${name}"): ${problem}${reason}`, { cause }));
    };
    const refuse = ({ message }: Error): void =>
      report(`${message}, so it is not saved`, undefined, message);

    const defaults = fieldsOf((key) => copyData(shared[key], [key]));
    const file = openSaveFile(
      () => storage ?? localStorage,
      name,
      { version, migrate, defaults },
      report,
    );

    /** The objects that loading made. Any other may be more than a part of the save. */
    const ours = new WeakSet<object>();
    const apply = (edits: Edit[]): void =>
      edits.forEach((edit) => applyEdit(shared, edit, (made) => ours.add(made)));
    const session = sessionOf(ctx);
    let suspended = false;

    const saved = (key: string): unknown => get(file._data(), key);

    /** The data of the game's fields. */
    const snapshot = (): Fields =>
      fieldsOf((key) => copyData(shared[key], [key], saved(key), refuse));

    /** Changes the game's fields, whose data is `from`, into `to`. */
    function update(from: Fields, to: Fields): void {
      const aliases = aliasesIn(keys.map((key) => shared[key]));
      const mayChange = (value: object): boolean =>
        ours.has(value) && Object.isExtensible(value) && !aliases.has(value);
      const edits = keys.flatMap((key) =>
        editsFor(shared[key], from[key], get(to, key), [key], mayChange),
      );
      apply(edits);
      session?._tool._edited?.(edits);
    }

    /** Merges the stored save into the game's fields, whose data is `mine`, and returns their new data. */
    function adopt(mine: Fields, base: Fields): Fields {
      const conflicts: string[] = [];
      const merged = fieldsOf((key) => {
        const sides = [mine[key], saved(key), get(base, key)] as const;
        const decide = get(merge, key) as ((...values: unknown[]) => unknown) | undefined;
        if (decide && !equal(sides[0], sides[2]) && !equal(sides[1], sides[2])) {
          try {
            const decided = decide(...sides.map((side) => copyData(side)));
            // A forgotten `return` must not delete the field.
            if (decided === undefined && !sides.includes(decided))
              throw new TypeError('It returned nothing');
            return copyData(decided, [key]);
          } catch (error) {
            report(`merge.${key} failed`, error);
          }
        }
        return mergeData(...sides, [key], (path) => conflicts.push(path.join('.')));
      });

      update(mine, merged);

      const backup = conflicts.length && file._backUp();
      const kept = backup ? `the other's save is kept as "${backup}"` : 'no backup fits';
      for (const path of conflicts) {
        report(`two tabs changed ${path}. This tab's value wins, and ${kept}`, undefined, path);
      }
      return merged;
    }

    /** Takes in what other tabs have saved, and returns the data of the game's fields. */
    function refresh(): Fields {
      const mine = snapshot();
      const base = file._read();
      return base ? adopt(mine, base) : mine;
    }

    // Time is counted in frames, which a test steps, and in a page by a timer too, for when it has none.
    const inPage = !!ctx.canvas.ownerDocument;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let waited = 0;
    function sync(): void {
      waited = 0;
      clearTimeout(timer);
      if (inPage && !signal.aborted) timer = setTimeout(sync, INTERVAL * 1000);
      // The frame that threw is half done: the gold may be spent, and the sword not yet given.
      if (!crashed() && !suspended) file._write(refresh());
    }

    session?._tool._saving?.({
      _ours: ours,
      _flush: sync,
      _suspend: () => void (suspended = true),
      _resume(keepGame) {
        suspended = false;
        file._read();
        const mine = snapshot();
        const differing = keys.filter((key) => !equal(mine[key], saved(key)));
        if (!keepGame) update(mine, file._data());
        else if (differing.length) file._backUp();
        return differing;
      },
    });
    file._read();
    apply(keys.map((key) => ({ path: [key], value: saved(key) })));
    signal.addEventListener('abort', sync);
    sync();
    if (inPage) {
      // It only reads, or two busy tabs would answer each other's every write.
      listen(signal, window, 'storage', () => suspended || refresh());
      listen(signal, window, 'pagehide', sync);
      // After the game's own last frame, whose listener came first.
      listen(signal, document, 'visibilitychange', sync);
    }
    return (dt) => void ((waited += dt) >= INTERVAL && sync());
  };
}
