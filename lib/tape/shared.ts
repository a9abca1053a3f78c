// How `shared`, and what a save changes in it, go onto a tape and come back.
import { copyData, get, isPlainObject, type Edit, type Fields, type Path } from '../core/data.ts';
import { jsonOrNothing, restoreSparse, toJson } from '../core/json.ts';
import { applyEdit } from '../save/edits.ts';

/** The fields that JSON keeps whole, as text. The others are live, and are no part of a tape. */
export function jsonFieldsOf(shared: Fields, omit: readonly string[]): string {
  // A getter has no `value`, so it counts as live.
  const fields = Object.keys(shared)
    .filter((key) => !omit.includes(key))
    .map((key): [string, unknown] => [key, Object.getOwnPropertyDescriptor(shared, key)?.value])
    .filter(([, value]) => jsonOrNothing(value));
  return toJson(copyData(Object.fromEntries(fields)));
}

/** Sets fields as a tape has them. One that is equal already stays, with whatever else refers to it. */
export function restoreFields(shared: Fields, text: string): void {
  for (const [key, value] of Object.entries(JSON.parse(text) as Fields)) {
    if (!(key in shared) || jsonOrNothing(shared[key]) !== jsonOrNothing(value))
      shared[key] = value;
  }
}

/** The edits, and the paths of the arrays in them that have gaps. */
export function editsAsText(edits: readonly Edit[]): string {
  const sparse: Path[] = [];
  return `[${toJson(edits, sparse)},${JSON.stringify(sparse)}]`;
}

/** The edits in the parsed text of `editsAsText`. It throws if they are damaged. */
export function editsIn(parsed: unknown): Edit[] {
  const [edits, sparse] = parsed as [Edit[], Path[]];
  if (!sparse.every((path) => isPath(path) && path[1] === 'value')) throw new TypeError('path');
  restoreSparse(edits, sparse);
  for (const { path, order, value } of edits) {
    if (!isPath(path) || path[0] === '__proto__') throw new TypeError('path');
    if (order && !order.every((index) => Number.isInteger(index) && index >= -1))
      throw new TypeError('order');
    copyData(value);
  }
  return edits;
}

function isPath(path: unknown): path is Path {
  const isKey = (key: unknown): boolean =>
    typeof key === 'string' || (Number.isInteger(key) && (key as number) >= 0);
  return Array.isArray(path) && path.length > 0 && path.every(isKey);
}

/** Whether `shared` has the place that an edit changes. It may not, in a replay that has gone another way. */
function canApply(shared: Fields, { path, order, detach }: Edit): boolean {
  const holder = path.slice(0, -1).reduce(get, shared);
  const key = path.at(-1) as string | number;
  const target = get(holder, key);
  if (order && !Array.isArray(target)) return false;
  if (detach && !Array.isArray(target) && !isPlainObject(target)) return false;
  if (Array.isArray(holder)) return typeof key === 'number' && key <= holder.length;
  return holder === shared || isPlainObject(holder);
}

/** Makes the edits in order, up to one that has no place in `shared`, which it returns. */
export function applyEdits(
  shared: Fields,
  edits: readonly Edit[],
  onMade?: (made: object) => void,
): Edit | undefined {
  for (const edit of edits) {
    if (!canApply(shared, edit)) return edit;
    applyEdit(shared, edit, onMade);
  }
}
