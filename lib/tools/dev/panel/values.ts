// Looks into the game's values without running any of its code: no getter, `toString` or iterator.
import { unlessThrown } from '../../tape/failures.ts';

/** A line of the tree: a field, an item, or a range of them. */
export interface Branch {
  /** Tells it from its siblings, and stays the same while the game runs. */
  readonly key: string;
  readonly label: string;
  readonly text: string;
  /** For its color: what `typeof` returns, or `note`. */
  readonly kind: string;
  /** Missing if it does not open. */
  readonly children?: () => Branch[];
}

type Field = [label: string, property: PropertyDescriptor | undefined];

/** What is in an object. `slice` reads only a part, as there may be millions. */
interface Contents {
  readonly title: string;
  readonly size: number;
  readonly isList?: boolean;
  readonly slice: (from: number, to: number) => Field[];
}

/** Where a branch is in one look at the values. */
interface Trail {
  readonly parents: readonly object[];
  /** A huge object is slow to list, and many others may refer to it. */
  readonly listed: Map<object, Contents>;
}

/** More children than this are grouped in ranges. */
const PAGE = 100;
const PREVIEW_FIELDS = 4;
const SHORT_TEXT = 24;
const LONG_TEXT = 2000;

/** Stands for an object that throws when it is looked at, such as a revoked Proxy. */
const UNREADABLE = '(unreadable)';

const ownOf = Object.getOwnPropertyDescriptor;
const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;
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

function contentsOf(value: object): Contents {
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
function briefOf(value: unknown, longest: number): string {
  if (typeof value === 'string')
    return JSON.stringify(value.slice(0, longest)) + (value.length > longest ? '…' : '');
  if (typeof value === 'function') return '(function)';
  if (typeof value === 'bigint') return `${value}n`;
  if (isObject(value)) return briefOfObject(value);
  const isRounded = typeof value === 'number' && longest === SHORT_TEXT && !Number.isInteger(value);
  return String(isRounded ? Number(value.toFixed(3)) : value);
}

/** What stands for a property that has no value to read. */
const noteOn = (property?: PropertyDescriptor): string | undefined =>
  property ? ('value' in property ? undefined : '(getter)') : '(empty)';

function previewOf({ title, size, isList, slice }: Contents): string {
  if (title && !size) return title;
  const fields = slice(0, Math.min(size, PREVIEW_FIELDS)).map(
    ([label, property]) =>
      (isList ? '' : `${label.slice(0, SHORT_TEXT)}: `) +
      (noteOn(property) ?? briefOf(property?.value, SHORT_TEXT)),
  );
  const inside = [...fields, ...(size > PREVIEW_FIELDS ? ['…'] : [])].join(', ');
  return `${title} ${isList ? `[${inside}]` : `{${inside}}`}`.trim();
}

/** A line that stands for what cannot be shown. */
export const remarkOf = (label: string): Branch => ({ key: label, label, text: '', kind: 'note' });

function branchOf([label, property]: Field, { parents, listed }: Trail): Branch {
  const leaf = (text: string, kind = 'note'): Branch => ({ key: label, label, text, kind });
  const value: unknown = property?.value;
  const note = noteOn(property);
  if (note) return leaf(note);
  if (!isObject(value)) return leaf(briefOf(value, LONG_TEXT), typeof value);
  if (parents.includes(value)) return leaf('(cycle)');
  try {
    const contents = listed.get(value) ?? contentsOf(value);
    listed.set(value, contents);
    const open = (from: number, to: number): Branch[] => {
      const trail = { parents: [...parents, value], listed };
      const read = (): Branch[] => contents.slice(from, to).map((field) => branchOf(field, trail));
      return unlessThrown(read, [remarkOf(UNREADABLE)]);
    };
    const children = contents.size ? () => rangesOf(0, contents.size, open) : undefined;
    return { ...leaf(previewOf(contents), 'object'), children };
  } catch {
    return leaf(UNREADABLE);
  }
}

/** Groups children in ranges, if there are many. `open` returns those of a range that is small enough. */
function rangesOf(
  from: number,
  to: number,
  open: (from: number, to: number) => Branch[],
): Branch[] {
  if (to - from <= PAGE) return open(from, to);
  let span = PAGE;
  while (span * PAGE < to - from) span *= PAGE;
  return Array.from({ length: Math.ceil((to - from) / span) }, (_, index) => {
    const start = from + index * span;
    const end = Math.min(start + span, to);
    return {
      key: `${start}+${span}`,
      label: `[${start} … ${end - 1}]`,
      text: '',
      kind: 'note',
      children: () => rangesOf(start, end, open),
    };
  });
}

/** Returns a tree with one line at its top. */
export const treeOf = (label: string, value: unknown): Branch =>
  branchOf([label, { value }], { parents: [], listed: new Map() });

/** Returns the top of the tree: the fields of `shared`, or `shared` itself if it has none. */
export function branchesOf(shared: unknown): Branch[] {
  const root = treeOf('shared', shared);
  return root.children?.() ?? [root];
}

/** Writes the tree as indented text. It opens level by level, for as long as it fits in `maxLines`. */
export function outlineOf(top: readonly Branch[], maxLines = 1000): string {
  const opened = new Map<Branch, Branch[]>();
  const queue = [...top];
  for (const branch of queue) {
    const children = queue.length < maxLines ? branch.children?.() : undefined;
    if (!children) continue;
    opened.set(branch, children);
    queue.push(...children);
  }
  const write = (branch: Branch, indent: string): string[] => {
    const children = opened.get(branch);
    const line = `${indent}${branch.label}: ${children ? '' : branch.text}`.trimEnd();
    return [line, ...(children ?? []).flatMap((child) => write(child, `${indent}  `))];
  };
  return top.flatMap((branch) => write(branch, '')).join('\n');
}
