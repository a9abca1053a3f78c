// A save as a file, which a player can take to another browser.
import { equal, get, type Fields } from '../data/data.ts';
import { readSave, writeSave, type Save } from './format.ts';
import type { OpenSave } from './open-save.ts';
import { loadSave } from './schema.ts';

export function exportFile({ name, shared, file }: OpenSave): string {
  return writeSave({ name, revisions: [], ...file.snapshot(shared) });
}

/** Makes `text` the stored save. It throws if it cannot, or rejects if the storage does. */
export function importFile(save: OpenSave, text: string): Promise<unknown> | undefined {
  const { name, version, file } = save;
  function refuse(cause: unknown): never {
    const reason = cause instanceof SyntaxError ? 'It is no save' : (cause as Error);
    throw new Error(`persist("${name}"): the file was not imported. ${reason}`, { cause });
  }
  try {
    // A file that 0.3.0's recipe exported has a first line of the game's own.
    const found = readSave(text.trim().replace(/^[^{].*/, ''), version);
    const { data, shape, reset } = loadSave(found, save);
    if (!isOwn(found as Save, data, save)) throw new Error('It is from another game');
    return file.import({ version, shape, reset, data })?.catch(refuse);
  } catch (cause) {
    return refuse(cause);
  }
}

/**
 * A file with no name goes by its fields. A later release may have added some or removed some, and an
 * older version may have had others, which `migrate` has turned into the `loaded` ones.
 */
function isOwn(found: Save, loaded: Fields, { name, version, keys, defaults }: OpenSave): boolean {
  if (found.name !== undefined) return found.name === name;
  const fields = Object.keys(found.data);
  const common = fields.filter((key) => keys.includes(key)).length;
  const required = keys.filter((key) => defaults[key] !== undefined);
  if (found.version < version)
    return common > 0 || keys.some((key) => !equal(get(loaded, key), defaults[key]));
  return common > 0 && common >= Math.min(fields.length, required.length);
}
