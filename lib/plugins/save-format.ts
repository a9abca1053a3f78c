import { isPlainObject, toJson, type Fields } from '../json.ts';

/** The version of the envelope. A game's own `version` is of the data inside. */
const FORMAT = 1;

/** Brings an older version's data up to date, by changing it or by returning new data. */
export type Migrate = (data: Fields, version: number) => unknown;

export function writeSave(data: Fields, version: number): string {
  return `{"scenelet":${FORMAT},"version":${version},"data":${toJson(data, 'data', -1)}}`;
}

/**
 * A save's data, or `undefined` if it is a newer version's. Throws if it cannot be read.
 * `onMigrated` is called if the data was an older version's.
 */
export function readSave(
  text: string,
  version: number,
  migrate: Migrate | undefined,
  onMigrated: () => void,
): Fields | undefined {
  const save = JSON.parse(text) as { scenelet: number; version: number; data: unknown } | null;
  if (save && (save.scenelet > FORMAT || (save.scenelet && save.version > version)))
    return undefined;
  if (save?.scenelet !== FORMAT || !isPlainObject(save.data)) throw new Error('it is no save');
  // Each of these throws for data that could not be written back.
  const jsonOf = (data: unknown): string => toJson(data, 'data', -1);
  const before = jsonOf(save.data);
  if (save.version === version) return save.data;

  if (!migrate) throw new Error(`version ${save.version} needs a migrate function`);
  const result = migrate(save.data, save.version);
  const after = jsonOf(save.data);
  // `(data) => (data.options = {})` returns a part of what it changed, which is not the new data.
  const isNewData = isPlainObject(result) && !(after.includes(jsonOf(result)) && after !== before);
  onMigrated();
  return isNewData ? result : save.data;
}

/**
 * `stored`, with `fallback` wherever it lacks a field or has one of another type. The paths of
 * those of another type are added to `mismatches`.
 */
export function withDefaults(
  fallback: unknown,
  stored: unknown,
  path: string,
  mismatches: string[],
): unknown {
  if (stored === undefined) return fallback;
  // A default of null says nothing about the type.
  if (fallback === null || fallback === undefined) return stored;
  if (
    stored === null ||
    typeof stored !== typeof fallback ||
    Array.isArray(stored) !== Array.isArray(fallback)
  ) {
    mismatches.push(path);
    return fallback;
  }
  if (!isPlainObject(fallback)) return stored;
  const merged = { ...(stored as Fields) };
  for (const key in fallback)
    merged[key] = withDefaults(fallback[key], merged[key], `${path}.${key}`, mismatches);
  return merged;
}
