// The game's values as a tree, whose branches are read only when they open.
import { unlessThrown } from '../../tape/failures.ts';
import { briefOf, contentsOf, isObject, LONG_TEXT, noteOn, previewOf } from './contents.ts';
import { UNREADABLE, type Contents, type Field } from './contents.ts';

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

/** Where a branch is in one look at the values. */
interface Trail {
  readonly parents: readonly object[];
  /** A huge object is slow to list, and many others may refer to it. */
  readonly listed: Map<object, Contents>;
}

/** More children than this are grouped in ranges. */
const PAGE = 100;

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
