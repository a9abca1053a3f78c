import type { Fields } from '../data/data.ts';
import type { Plugin } from '../scene.ts';
import { openSave } from './open-save.ts';
import { checkArguments, type PersistOptions } from './options.ts';
import { createSaving } from './saving.ts';
import { exportFile, importFile } from './transfer.ts';

/** What `persist` returns. */
type Persisted<S> = {
  /** The loaded save. Run the game on this very object, not on a copy. */
  readonly shared: S;
  /** The plugin that saves each change within a second. */
  readonly saving: Plugin<S>;
  /** Returns the game's progress as text, for a file that `importSave` reads. */
  readonly exportSave: () => string;
  /**
   * Backs up the save, replaces it with an exported one, and reloads the game. If it cannot, it throws,
   * and the save stays. With a storage that returns promises, it returns one too.
   *
   * @example
   * await importSave(await file.text());
   */
  readonly importSave: (text: string) => Promise<void> | void;
};

/** Keeps a list, which is an object too, from passing for the defaults. */
type NoList = { readonly [Symbol.iterator]?: never };

/**
 * Loads the save called `name`, now. The fields of `defaults` are the ones that are saved, and their
 * values are what a new player gets. Returns the `shared` to run the game on, and the plugin that saves it.
 *
 * @example
 * const { shared, saving } = persist('yourname.game', { best: 0 });
 * run(title(), { shared, plugins: [saving] });
 */
export function persist<F extends object, I = unknown>(
  name: string,
  defaults: F & NoList,
  options?: PersistOptions<NoInfer<F>, I>,
): Persisted<F & I>;
export function persist(
  name: string,
  defaults: Fields,
  options: PersistOptions = {},
): Persisted<Fields> {
  checkArguments(name, defaults, options);
  const { reload = () => location.reload() } = options;
  const save = openSave(name, defaults, options);
  return {
    shared: save.shared,
    saving: createSaving(save, options, reload),
    exportSave: () => exportFile(save),
    // Running scenes hold the old values, so the game has to start again.
    importSave: (text) => importFile(save, text)?.then(() => reload()) ?? reload(),
  };
}
