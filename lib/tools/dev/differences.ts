import { equal, get, isPlainObject, type Path } from '../../data/data.ts';

export interface Difference {
  readonly path: Path;
  readonly left: unknown;
  readonly right: unknown;
}

/** The keys by which to compare two values. A list that has grown or shrunk is compared whole. */
function keysOf(left: unknown, right: unknown): string[] {
  const areLists = Array.isArray(left) && Array.isArray(right) && left.length === right.length;
  if (!areLists && !(isPlainObject(left) && isPlainObject(right))) return [];
  return [...new Set([left as object, right as object].flatMap(Object.keys))];
}

/**
 * The innermost places at which any value differs from `right`, which is data. Two objects are
 * one such place only if their keys are in another order.
 */
export function differencesOf(left: unknown, right: unknown, path: Path = []): Difference[] {
  if (equal(left, right)) return [];
  const inner = keysOf(left, right).flatMap((key) =>
    differencesOf(get(left, key), get(right, key), [...path, key]),
  );
  return inner.length ? inner : [{ path, left, right }];
}
