// Data is what saves and tapes can hold: plain objects, arrays, strings, booleans, null, and any
// number but NaN. `undefined` means that a key is absent, or that an array has a gap there.

export const MAX_DEPTH = 64;
export const MAX_ITEMS = 10_000_000;

export type Fields = Record<string, unknown>;

/** The keys that lead from an object to a value inside it. */
export type Path = readonly (string | number)[];

/** One change to what lies at `path`. With no other field, it deletes it. */
export interface Edit {
  readonly path: Path;
  /** Puts a copy of this there. */
  readonly value?: unknown;
}

/** It may come from another realm, such as a frame or a test runner's sandbox, with an `Object` of its own. */
export function isPlainObject(value: unknown): value is Fields {
  if (!value || typeof value !== 'object') return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** An own property, so that a key such as `constructor` is like any other. */
export function get(holder: unknown, key: string | number): unknown {
  return holder && Object.hasOwn(holder, key) ? (holder as Fields)[key] : undefined;
}

/** An object of what `valueOf` returns for each key of `sources`. It leaves out `undefined`. */
export function mapFields(sources: unknown[], valueOf: (key: string) => unknown): Fields {
  const keys = new Set(sources.filter(isPlainObject).flatMap(Object.keys));
  return Object.fromEntries(
    [...keys].map((key) => [key, valueOf(key)] as const).filter(([, item]) => item !== undefined),
  );
}

/** An array of what `valueOf` returns for each index of `items`. It has a gap for `undefined`. */
function mapItems(items: unknown[], valueOf: (index: number) => unknown): unknown[] {
  const hasGaps = items.includes(undefined);
  const result = hasGaps ? gaps(items.length) : [...items];
  for (const index of hasGaps ? indexesOf(items) : items.keys()) {
    result[index] = valueOf(index);
    // oxlint-disable-next-line typescript/no-array-delete -- a gap is what is wanted
    if (result[index] === undefined) delete result[index];
  }
  return result;
}

/** The indexes at which `items` has something. An array with gaps may be far too long to walk. */
export function indexesOf(items: object): number[] {
  return Object.keys(items)
    .filter((key) => /^\d+$/.test(key))
    .map(Number);
}

/** An array that is all gaps. It starts too long for an engine to set memory aside for its items. */
export function gaps(length: number): unknown[] {
  return Object.assign(Array<unknown>(2 ** 31), { length });
}

/** Whether any `value` is the same as `data`, with its keys in order. It copies nothing, so it is quick. */
export function equal(value: unknown, data: unknown): boolean {
  if (typeof data !== 'object' || !data) return Object.is(value, data);
  if (value === data) return true;
  if (Array.isArray(data)) return Array.isArray(value) && equalItems(value, data);
  // The constructor is much quicker to ask for than the prototype.
  return (value?.constructor === Object || isPlainObject(value)) && equalFields(value, data);
}

function equalItems(value: unknown[], data: unknown[]): boolean {
  if (value.length !== data.length) return false;
  for (let i = 0; i < data.length; i++) {
    if (data[i] === undefined) return equalFields(value, data);
    if (!equal(value[i], data[i])) return false;
  }
  return true;
}

function equalFields(value: object, data: object): boolean {
  const keys = Object.keys(data);
  // A small object's values are quicker to list than to look up, and a large one's are not.
  const items = keys.length < 64 && Object.values(data);
  let matched = 0;
  for (const key in value) {
    const item = (value as Fields)[key];
    if (item === undefined) continue;
    if (key !== keys[matched]) return false;
    if (!equal(item, items ? items[matched] : (data as Fields)[key])) return false;
    matched++;
  }
  return matched === keys.length;
}

/** Hears of a value that is no data. */
export type Refuse = (error: TypeError) => void;

export const rethrow = (error: unknown): never => {
  throw error;
};

/**
 * Copies `value` as data. Parts that equal the earlier copy `last` are shared with it. A part that
 * is no data goes to `refuse`, which throws by default, and keeps what `last` has in its place.
 * So does the whole of an array around it, whose items may have moved, and of an object that `last` lacks.
 */
export function copyData(
  value: unknown,
  path: Path = [],
  last?: unknown,
  refuse: Refuse = rethrow,
): unknown {
  const keys = [...path];
  const parents: unknown[] = [];
  let refusals = 0;

  function copy(item: unknown, before: unknown): unknown {
    if (equal(item, before)) return before;
    // The first key is a field's name, and the limit is on what the field holds.
    const isTooDeep = keys.length > MAX_DEPTH + 1 || parents.includes(item);
    if (isTooDeep || !isData(item)) {
      let problem = 'cannot be saved';
      CHECK: problem = `${problemWith(item, isTooDeep)}, so it ${problem}`;
      refuse(new TypeError(`${keys.join('.') || 'The value'} ${problem}`));
      refusals++;
      return before;
    }
    if (!item || typeof item !== 'object') return item;

    const copyAt = (key: string | number): unknown => {
      keys.push(key);
      const part = copy(get(item, key), get(before, key));
      keys.pop();
      return part;
    };
    const refusalsBefore = refusals;
    parents.push(item);
    const result = Array.isArray(item) ? mapItems(item, copyAt) : mapFields([item], copyAt);
    parents.pop();
    const mayBePartlyOld = isPlainObject(item) && isPlainObject(before);
    return refusals === refusalsBefore || mayBePartlyOld ? result : before;
  }

  return copy(value, last);
}

function isData(value: unknown): boolean {
  if (Array.isArray(value)) return value.length <= MAX_ITEMS;
  if (typeof value === 'object') return !value || isPlainObject(value);
  return /undefined|string|boolean|number/.test(typeof value) && !Number.isNaN(value);
}

function problemWith(value: unknown, isTooDeep: boolean): string {
  if (isTooDeep) return `has a cycle, or is over ${MAX_DEPTH} deep`;
  if (Array.isArray(value)) return `has over ${MAX_ITEMS} items`;
  if (Number.isNaN(value)) return 'is NaN';
  return 'is no plain object, array, string, number, boolean or null';
}
