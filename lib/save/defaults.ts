// A key that a save lacks was either deleted by the game, or added by a later release. To tell
// which, a save has a shape: its defaults with every value blanked, as in { gold: 0, name: '' }.
import { equal, get, isPlainObject, mapFields, type Fields, type Path } from '../data/data.ts';
import type { Save } from './format.ts';

const BLANKS: Fields = { number: 0, string: '', boolean: false, array: [], null: null };

const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

/** Whether a value has the type of its default. A default of null says nothing about that. */
export const hasTypeOf = (value: unknown, fallback: unknown): boolean =>
  typeOf(value) === typeOf(fallback ?? value);

/**
 * The shape to write, as the data goes from `before` to `after`. A key that only the `earlier` shape has
 * is another release's. It stays, so that what that release deleted stays deleted. But it goes if this
 * release has lost its value, which then counts as new.
 */
export function shapeOf(
  defaults: unknown,
  earlier: unknown,
  before?: unknown,
  after?: unknown,
): unknown {
  if (defaults === undefined) {
    if (before !== undefined && after === undefined) return undefined;
    if (!isPlainObject(earlier)) return earlier;
  } else if (!isPlainObject(defaults)) return BLANKS[typeOf(defaults)];
  return mapFields([earlier, defaults], (key) =>
    shapeOf(get(defaults, key), get(earlier, key), get(before, key), get(after, key)),
  );
}

/** `shape` without the keys that `migrate` removed, so that they count as new and not as deleted. */
export function migratedShape(shape: unknown, before: unknown, after: unknown): unknown {
  if (after === undefined) return before === undefined ? shape : undefined;
  if (!isPlainObject(shape) || !isPlainObject(after)) return shape;
  return mapFields(isPlainObject(before) ? [shape] : [], (key) =>
    migratedShape(get(shape, key), get(before, key), get(after, key)),
  );
}

/**
 * The save, with defaults for the keys that are new. A value that still has a type which its default no
 * longer has is reset, and `paths` names it.
 */
export function withDefaults({ data, shape, reset }: Save, defaults: Fields) {
  const paths: string[] = [];
  function fill(value: unknown, fallback: unknown, blank: unknown, path: Path): unknown {
    if (value === undefined) return blank === undefined ? fallback : undefined;
    if (isPlainObject(value) && isPlainObject(fallback))
      return mapFields([value, fallback], (key) =>
        fill(get(value, key), get(fallback, key), get(blank, key), [...path, key]),
      );
    if (typeOf(value) !== typeOf(blank) || hasTypeOf(value, fallback)) return value;
    // After a rollback, the value that the later release had reset comes back.
    const earlier = reset.findLast(([at, old]) => equal(at, path) && hasTypeOf(old, fallback));
    reset = [...reset.filter((each) => each !== earlier), [path, value, blank]];
    paths.push(path.join('.'));
    return fill(earlier?.[1], fallback, earlier?.[2], path);
  }
  const filled = fill(data, defaults, shape, []) as Fields;
  return { data: filled, shape, reset, paths };
}
