import { copyData, get, isPlainObject, type Fields } from '../data/data.ts';
import { hasTypeOf, migratedShape, withDefaults } from './defaults.ts';
import type { Save } from './format.ts';

/** What this release of the game expects of a save. */
export interface Schema {
  readonly version: number;
  readonly migrate?: Migrate;
  readonly defaults: Fields;
}

/**
 * A save as the schema has it: migrated, and with defaults for what is new. It throws if the save
 * is newer, or if `migrate` throws or makes what cannot be saved.
 */
export function loadSave(save: Save | undefined, { version, migrate, defaults }: Schema) {
  if (!save) throw new Error('It is from a newer version');
  if (!migrate || save.version >= version) return withDefaults(save, defaults);
  const given = copyData(save.data) as Fields;
  const migrated = runMigrate(migrate, given, save.version, defaults);
  const data = copyData(migrated) as Fields;
  // New data is a new save, in which the game has deleted no field.
  const before = migrated === given ? save.data : { ...save.shape, ...save.data };
  const shape = migratedShape(save.shape, before, data) as Fields;
  return withDefaults({ ...save, data, shape }, defaults);
}

/** Brings an older version's data up to date, by changing it or by returning new data. */
export type Migrate = (data: Fields, version: number) => unknown;

/**
 * Calls `migrate`, and returns the new data: `data` itself, or what `migrate` returned.
 *
 * An arrow function can return an object by accident, as `(data) => (data.options ??= {})` does, and
 * `(data) => data.save` returns a part on purpose. So the object that has more of the game's fields is
 * the new data. A new object needs only one of them, and an empty one starts afresh.
 */
function runMigrate(migrate: Migrate, data: Fields, version: number, defaults: Fields): Fields {
  const partsBefore = partsOf(data);
  const result = migrate(data, version);
  if (result instanceof Promise) throw new TypeError('migrate cannot be async');
  if (!isPlainObject(result)) return data;

  const fieldsIn = (candidate: Fields): number =>
    Object.entries(defaults).filter(([key, fallback]) => {
      const value = get(candidate, key);
      return value !== undefined && hasTypeOf(value, fallback);
    }).length;
  const keys = Object.keys(result);
  const isNewData =
    partsBefore.has(result) || partsOf(data).has(result)
      ? fieldsIn(result) > fieldsIn(data)
      : !keys.length || keys.some((key) => Object.hasOwn(defaults, key));
  return isNewData ? result : data;
}

function partsOf(data: Fields): Set<unknown> {
  const parts = new Set<unknown>([data]);
  for (const part of parts)
    for (const item of Object.values(part as Fields))
      if (item && typeof item === 'object') parts.add(item);
  return parts;
}
