// Looks into the game's values without running any of its code: no getter, `toString` or iterator.

export type Field = [label: string, property: PropertyDescriptor | undefined];

/** What is in an object. `slice` reads only a part, as there may be millions. */
export interface Contents {
  readonly title: string;
  readonly size: number;
  readonly isList?: boolean;
  readonly slice: (from: number, to: number) => Field[];
}

const PREVIEW_FIELDS = 4;
const SHORT_TEXT = 24;
export const LONG_TEXT = 2000;

/** Stands for an object that throws when it is looked at, such as a revoked Proxy. */
export const UNREADABLE = '(unreadable)';

const ownOf = Object.getOwnPropertyDescriptor;
export const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;
const TYPED_ARRAY = Object.getPrototypeOf(Int8Array.prototype) as object;

function classOf(value: object): string {
  const maker: unknown = ownOf(Object.getPrototypeOf(value) ?? {}, 'constructor')?.value;
  const name: unknown = typeof maker === 'function' && ownOf(maker, 'name')?.value;
  return typeof name === 'string' && name !== 'Object' ? name : '';
}

function part<T>(items: Iterable<T>, from: number, to: number): T[] {
  const found: T[] = [];
  let index = 0;
  for (const item of items) {
    if (index >= to) break;
    if (index++ >= from) found.push(item);
  }
  return found;
}

export function contentsOf(value: object): Contents {
  const name = classOf(value);
  const counted = (size: number, slice: Contents['slice'], isList = true): Contents => ({
    title: `${name}(${size})`,
    size,
    isList,
    slice,
  });

  if (value instanceof Map) {
    const slice: Contents['slice'] = (from, to) =>
      part(Map.prototype.entries.call(value), from, to).map(([key, item], index) =>
        isObject(key)
          ? [`${from + index}`, { value: { key, value: item as unknown } }]
          : [briefOf(key, LONG_TEXT), { value: item }],
      );
    return counted(Reflect.get(Map.prototype, 'size', value), slice, false);
  }
  if (value instanceof Set) {
    return counted(Reflect.get(Set.prototype, 'size', value), (from, to) =>
      part(Set.prototype.values.call(value), from, to).map((item, index) => [
        `${from + index}`,
        { value: item },
      ]),
    );
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) {
    const size = Array.isArray(value) ? value.length : Reflect.get(TYPED_ARRAY, 'length', value);
    return counted(size as number, (from, to) =>
      Array.from({ length: to - from }, (_, at) => [`${from + at}`, ownOf(value, from + at)]),
    );
  }
  const keys = value instanceof Error ? Object.getOwnPropertyNames(value) : Object.keys(value);
  return {
    title: value instanceof Date ? (new Date(value).toJSON() ?? 'Invalid Date') : name,
    size: keys.length,
    slice: (from, to) => keys.slice(from, to).map((key) => [key, ownOf(value, key)]),
  };
}

function briefOfObject(value: object): string {
  try {
    return Array.isArray(value) ? '[…]' : classOf(value) || '{…}';
  } catch {
    return UNREADABLE;
  }
}

/** A value in a word or two. */
export function briefOf(value: unknown, longest: number): string {
  if (typeof value === 'string')
    return JSON.stringify(value.slice(0, longest)) + (value.length > longest ? '…' : '');
  if (typeof value === 'function') return '(function)';
  if (typeof value === 'bigint') return `${value}n`;
  if (isObject(value)) return briefOfObject(value);
  const isRounded = typeof value === 'number' && longest === SHORT_TEXT && !Number.isInteger(value);
  return String(isRounded ? Number(value.toFixed(3)) : value);
}

/** What stands for a property that has no value to read. */
export const noteOn = (property?: PropertyDescriptor): string | undefined =>
  property ? ('value' in property ? undefined : '(getter)') : '(empty)';

export function previewOf({ title, size, isList, slice }: Contents): string {
  if (title && !size) return title;
  const fields = slice(0, Math.min(size, PREVIEW_FIELDS)).map(
    ([label, property]) =>
      (isList ? '' : `${label.slice(0, SHORT_TEXT)}: `) +
      (noteOn(property) ?? briefOf(property?.value, SHORT_TEXT)),
  );
  const inside = [...fields, ...(size > PREVIEW_FIELDS ? ['…'] : [])].join(', ');
  return `${title} ${isList ? `[${inside}]` : `{${inside}}`}`.trim();
}
