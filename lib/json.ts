/** Deeper than this is taken for a cycle. */
const MAX_DEPTH = 64;

export type Fields = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Fields {
  return !!value && [Object.prototype, null].includes(Object.getPrototypeOf(value) as null);
}

/**
 * JSON that `JSON.parse` turns back into an equal value, `Infinity` included. Whatever would come
 * back changed is a `TypeError` that names it by its `path`.
 */
export function toJson(value: unknown, path: string, depth = 0): string {
  const inner = (item: unknown, key: string | number): string =>
    toJson(item, `${path}.${key}`, depth + 1);
  if (depth > MAX_DEPTH)
    throw new TypeError(`${path.split('.')[0]} has a cycle, or is over ${MAX_DEPTH} deep`);
  // Too large for a double, so it is read as Infinity.
  if (value === Infinity || value === -Infinity) return `${Math.sign(value)}e999`;
  if (Array.isArray(value)) return `[${Array.from(value, inner).join()}]`;
  if (isPlainObject(value)) {
    const fields = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${fields.map(([key, item]) => `${JSON.stringify(key)}:${inner(item, key)}`).join()}}`;
  }
  if (
    value === null ||
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    Number.isFinite(value)
  ) {
    return JSON.stringify(value);
  }
  throw new TypeError(
    `${path} cannot be saved: use plain objects, arrays, strings, numbers, booleans and null`,
  );
}

/** `toJson`, or `undefined` for a value that it refuses. */
export function jsonOrNothing(value: unknown): string | undefined {
  try {
    return toJson(value, '');
  } catch {
    return undefined;
  }
}
