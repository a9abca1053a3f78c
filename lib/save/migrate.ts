import { get, isPlainObject, type Fields } from '../core/data.ts';
import { typeOf } from './defaults.ts';

/** Brings an older version's data up to date, by changing it or by returning new data. */
export type Migrate = (data: Fields, version: number) => unknown;

/**
 * Calls `migrate`, and returns the new data: `data` itself, or what `migrate` returned.
 *
 * An arrow function can return an object by accident, as `(data) => (data.options ??= {})` does, and
 * `(data) => data.save` returns a part on purpose. So the object that has more of the game's fields is
 * the new data. A new object needs only one of them, and an empty one starts afresh.
 */
export function runMigrate(
  migrate: Migrate,
  data: Fields,
  version: number,
  defaults: Fields,
): Fields {
  const parts = new Set<unknown>();
  const collect = (value: unknown): void => {
    if (!value || typeof value !== 'object' || parts.has(value)) return;
    parts.add(value);
    Object.values(value).forEach(collect);
  };
  collect(data);
  const result = migrate(data, version);
  if (result instanceof Promise) throw new TypeError('migrate cannot be async');
  if (!isPlainObject(result)) return data;
  const wasPart = parts.has(result);
  parts.clear();
  collect(data);

  const fieldsIn = (candidate: Fields): number =>
    Object.entries(defaults).filter(([key, fallback]) => {
      const value = get(candidate, key);
      return value !== undefined && typeOf(value) === typeOf(fallback ?? value);
    }).length;
  const keys = Object.keys(result);
  const isNewData =
    wasPart || parts.has(result)
      ? fieldsIn(result) > fieldsIn(data)
      : !keys.length || keys.some((key) => Object.hasOwn(defaults, key));
  return isNewData ? result : data;
}
