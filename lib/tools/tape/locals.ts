// Turns what `named` shows of a scene's closure into data, of which a tape can take checksums.
import type { StackEntry } from '../../stack/types.ts';
import { UNREADABLE } from './checksums.ts';
import { unlessThrown } from './failures.ts';

/** How much of one key is looked at. Tapes depend on these numbers. */
const MAX_VALUES = 20_000;
const MAX_DEPTH = 24;

/** Of the object that `locals` returns, this many keys are checked. */
const MAX_KEYS = 200;

type List = Iterable<unknown> & { length?: number; size?: number };

/** A name such as `level.score`, and a function that returns its value as data. */
type Local = [name: string, read: () => unknown];

const isList = (value: object): value is List =>
  Array.isArray(value) || value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);

export function createLocalsReader() {
  /** These count as nothing. A load's results have stand-ins in a test, and a huge object is slow to list. */
  const ignored = new WeakSet<object>();

  /** A getter has no value here, and is never run. */
  function fieldsIn(holder: object): [string, unknown][] {
    if (ignored.has(holder) || Symbol.toStringTag in holder) return [];
    const keys = Object.keys(holder);
    if (keys.length <= MAX_VALUES)
      return keys.map((key) => [key, Object.getOwnPropertyDescriptor(holder, key)?.value]);
    ignored.add(holder);
    return [];
  }

  /**
   * The start of `root` as data. `null`, functions, cycles, the browser's own objects, and objects with
   * nothing else in them all become `undefined`, so that any of them may stand in for another.
   */
  function dataOf(root: unknown, parents: unknown[], onObject?: (value: object) => void): unknown {
    let left = MAX_VALUES;

    function convert(value: unknown): unknown {
      if (left-- < 0) return;
      if (typeof value === 'number' || typeof value === 'boolean') return value;
      if (typeof value === 'string' || typeof value === 'bigint') {
        const text = String(value).slice(0, MAX_VALUES);
        left -= text.length >> 2;
        return text;
      }
      if (typeof value !== 'object' || !value || ignored.has(value)) return;
      if (parents.length > MAX_DEPTH || parents.includes(value)) return;
      parents.push(value);
      const data = isList(value) ? convertItems(value) : convertFields(value);
      parents.pop();
      onObject?.(value);
      return data;
    }

    function convertItems(list: List): unknown {
      const items: unknown[] = [list.length ?? list.size];
      for (const item of list) {
        if (left < 0) break;
        items.push(convert(item) ?? null);
      }
      return items;
    }

    function convertFields(holder: object): unknown {
      const fields = fieldsIn(holder)
        .map(([key, value]) => [key, convert(value)])
        .filter(([, data]) => data !== undefined);
      return fields.length ? Object.fromEntries(fields) : undefined;
    }

    return unlessThrown(() => convert(root), UNREADABLE);
  }

  function localsIn({ scene }: StackEntry): Local[] {
    const root = scene._locals?.();
    if (!root) return [];
    if (isList(root)) return [[`${scene._label}`, () => dataOf(root, [])]];
    return fieldsIn(root)
      .slice(0, MAX_KEYS)
      .map(([key, value]) => [`${scene._label}.${key}`, () => dataOf(value, [root])]);
  }

  return {
    read: (entries: StackEntry[]): Map<string, Local[1]> =>
      new Map(entries.flatMap((entry) => unlessThrown(() => localsIn(entry), []))),
    /** Takes note of a load's result, with all its parts. */
    ignore: (result: unknown): void => void dataOf(result, [], (part) => ignored.add(part)),
  };
}
