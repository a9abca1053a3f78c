// Brings the game's live objects up to date with a save, changing as few of them as it can, so that
// a local such as `const slot = shared.slots[0]` stays live.
import {
  copyData,
  eachObject,
  equal,
  get,
  isPlainObject,
  type Edit,
  type Fields,
  type Path,
} from '../core/data.ts';
import { originsOf } from './merge.ts';

/**
 * The edits that turn `live`, whose data is `from`, into `to`. `mayChange` says whether an object is
 * nothing more than this part of the save. Any other is left as it is, and a copy takes its place.
 */
export function editsFor(
  live: unknown,
  from: unknown,
  to: unknown,
  path: Path,
  mayChange: (value: object) => boolean,
): Edit[] {
  if (equal(from, to)) return [];
  const trio = [live, from, to];
  if (!trio.every(Array.isArray) && !trio.every(isPlainObject)) return [{ path, value: to }];

  const editsAt = (key: string | number, origin = key): Edit[] =>
    editsFor(get(live, origin), get(from, origin), get(to, key), [...path, key], mayChange);
  const edits: Edit[] = mayChange(live as object) ? [] : [{ path, detach: true }];
  if (!Array.isArray(from) || !Array.isArray(to)) {
    const keys = Object.keys({ ...(from as Fields), ...(to as Fields) });
    return edits.concat(keys.flatMap((key) => editsAt(key)));
  }
  const order = originsOf(from, to);
  if (!equal(order, [...from.keys()])) edits.push({ path, order });
  return edits.concat(order.flatMap((origin, index) => editsAt(index, origin)));
}

/** Makes one edit. `onMade` hears of each object that it makes. */
export function applyEdit(
  root: object,
  { path, value, detach, order }: Edit,
  onMade?: (made: object) => void,
): void {
  const holder = path.slice(0, -1).reduce(get, root) as Fields;
  const key = path.at(-1) as string;
  const old = holder[key];
  let next: unknown;
  if (order) {
    const items = (old as unknown[]).splice(0);
    for (const origin of order) (old as unknown[]).push(items[origin]);
    return;
  } else if (detach) {
    next = Array.isArray(old) ? old.slice() : { ...(old as Fields) };
    onMade?.(next as object);
  } else {
    next = copyData(value);
    if (onMade) eachObject(next, (made) => (onMade(made), true));
  }
  // A field of `shared` may have a setter, and may be read as `undefined` without being deleted.
  if (holder === root) holder[key] = next;
  else if (next === undefined) delete holder[key];
  // Defined, not assigned, so that `__proto__` is a key like any other.
  else Object.defineProperties(holder, Object.getOwnPropertyDescriptors({ [key]: next }));
}

/** The objects that `roots` reach by more than one path. */
export function aliasesIn(roots: unknown[]): Set<object> {
  const seen = new Set<object>();
  const aliases = new Set<object>();
  // The second visit goes inside too, as all that is in an alias has two paths. A third would not end.
  eachObject(
    roots,
    (value) => !aliases.has(value) && !!(seen.has(value) ? aliases : seen).add(value),
  );
  return aliases;
}
