// Follows the fields of `shared`, so that a replay can tell when it has gone another way.
import { indexesOf, isPlainObject } from '../../data/data.ts';
import type { Checksums } from './format.ts';

/** The checksum of a field that is no data, which nothing is compared with. */
export const LIVE = 0;

/** Stands for a value that threw as it was read. It is no data, so its checksum is `LIVE`. */
export const UNREADABLE: unknown = /* @__PURE__ */ Symbol();

/** A field is looked at once a second, or less often if it has more values than this. */
const VALUES_A_SECOND = 20_000;

const MAX_DEPTH = 64;

/** This many gaps in a field are summed one by one. Any more go by their count, which takes no time. */
const MAX_GAPS = 100_000;

/** Added to the unrounded checksum of a field that has more gaps than that. */
const MANY_GAPS = 2 ** 32;

/** Fractions are rounded to steps of about a millionth, as `Math.sin` differs between machines. */
const STEPS = 2 ** 20;

/** A rounded checksum is two sums below this, in one number. */
const HALF = 2 ** 26;

function mix(sum: number, part: number): number {
  const bits = Math.imul(sum ^ part, 0x2c1b3c6d);
  return (bits ^ (bits >>> 15)) + 0x3c6ef372;
}

export function sumOfText(text: string): number {
  let sum = 1;
  for (let i = 0; i < text.length; i++) sum = mix(sum, text.charCodeAt(i));
  return sum;
}

/**
 * Tapes depend on these exact numbers, so changing them makes a new format. With an `offset`, that
 * much of a step is added to each fraction, which is then rounded down.
 */
function sumUp(field: unknown, offset?: number) {
  const bytes = new DataView(new ArrayBuffer(8));
  let values = 0;
  let gaps = 0;
  let hasFractions = false;

  function sumOfString(text: string): number {
    values += text.length >> 2;
    return sumOfText(text);
  }

  function sumOfNumber(exact: number): number {
    let value = exact;
    if (offset && !Number.isInteger(exact)) {
      hasFractions = true;
      value = Math.floor(exact * STEPS + offset) / STEPS;
    }
    if ((value | 0) === value) return mix(2, value);
    // The bits of NaN differ between machines.
    if (Number.isNaN(value)) return 3;
    bytes.setFloat64(0, value);
    return mix(mix(4, bytes.getInt32(0)), bytes.getInt32(4));
  }

  function mixGaps(before: number, count: number): number {
    values += count;
    gaps += count;
    if (count && gaps > MAX_GAPS) return mix(mix(before, 12), count);
    let sum = before;
    for (let i = 0; i < count; i++) sum = mix(sum, 8);
    return sum;
  }

  function sumOfItems(items: unknown[], depth: number): number {
    let sum = 9;
    let next = 0;
    for (const index of items.includes(undefined) ? indexesOf(items) : items.keys()) {
      if (index >= items.length) break;
      if (items[index] === undefined) continue;
      sum = mix(mixGaps(sum, index - next), sumOf(items[index], depth + 1));
      next = index + 1;
    }
    return mixGaps(sum, items.length - next);
  }

  function sumOf(value: unknown, depth: number): number {
    values++;
    if (typeof value === 'number') return sumOfNumber(value);
    if (typeof value === 'string') return sumOfString(value);
    if (typeof value === 'boolean') return value ? 5 : 6;
    if (value === null || value === undefined) return value === null ? 7 : 8;
    if (depth > MAX_DEPTH) throw new RangeError('too deep');
    if (Array.isArray(value)) return sumOfItems(value, depth);
    if (!isPlainObject(value)) throw new TypeError('no data');
    // Added up, so that the order of the keys does not count.
    let sum = 10;
    for (const key in value) {
      if (value[key] === undefined) continue;
      sum = (sum + mix(mix(11, sumOfString(key)), sumOf(value[key], depth + 1))) | 0;
    }
    return sum;
  }

  try {
    const sum = sumOf(field, 0) >>> 0 || 1;
    return { checksum: sum + (gaps > MAX_GAPS ? MANY_GAPS : 0), values, hasFractions };
  } catch {
    // It is no data, or a getter inside it has thrown. The game did not ask, so it must not crash.
    return { checksum: LIVE, values };
  }
}

/**
 * However close two numbers are, the edge between two steps may part them. So a rounded checksum has
 * two sums, whose edges are in different places, and it is enough that one of them agrees.
 */
function measure(field: unknown, rounded: boolean): { checksum: number; values: number } {
  const first = sumUp(field, rounded ? 1 / 3 : undefined);
  if (!rounded || first.checksum === LIVE) return first;
  const second = first.hasFractions ? sumUp(field, 2 / 3) : first;
  const [low, high] = [first.checksum % HALF || 1, second.checksum % HALF || 1];
  return { checksum: low + (low ^ high) * HALF, values: first.values };
}

/** Whether a field's checksum in a replay is as good as the recording's. */
export function agree(recorded: number | null, replayed: number | null, rounded: boolean): boolean {
  if (recorded === LIVE || recorded === replayed) return true;
  if (!recorded || !replayed) return false;
  // Release 0.2 summed every gap, however many, and a replay does not take the time to.
  if (!rounded) return recorded < MANY_GAPS && replayed >= MANY_GAPS;
  const secondOf = (checksum: number): number => (checksum % HALF) ^ Math.floor(checksum / HALF);
  return recorded % HALF === replayed % HALF || secondOf(recorded) === secondOf(replayed);
}

export function checksumsOf(fields: [string, unknown][], rounded: boolean): Checksums {
  return Object.fromEntries(fields.map(([key, value]) => [key, measure(value, rounded).checksum]));
}

/** Returns a function that looks at the fields that are due in a second, and returns what changed. */
export function followChecksums<T>(rounded: boolean, read: (field: T) => unknown) {
  const known = new Map<string, { checksum: number; due: number }>();

  return (fields: Map<string, T>, second: number): Checksums | undefined => {
    const changed: [string, number | null][] = [];
    for (const key of known.keys())
      if (!fields.has(key) && known.delete(key)) changed.push([key, null]);
    for (const [key, value] of fields) {
      const before = known.get(key);
      if (before && before.due > second) continue;
      const { checksum, values } = measure(read(value), rounded);
      known.set(key, { checksum, due: second + Math.ceil(values / VALUES_A_SECOND) });
      if (checksum !== before?.checksum) changed.push([key, checksum]);
    }
    return changed.length ? Object.fromEntries(changed) : undefined;
  };
}
