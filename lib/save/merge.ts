import { equal, get, isPlainObject, mapFields, type Path } from '../core/data.ts';
import { toJson } from '../core/json.ts';

/**
 * What this tab (`mine`) and another (`theirs`) each made of `base`, as one value. Where both changed
 * the same thing, `mine` wins, as it is written last, and `onConflict` hears of it.
 */
export function mergeData(
  mine: unknown,
  theirs: unknown,
  base: unknown,
  path: Path,
  onConflict: (path: Path) => void,
): unknown {
  if (equal(theirs, base)) return mine;
  if (equal(mine, base)) return theirs;
  const mergeAt = (key: string | number): unknown =>
    mergeData(get(mine, key), get(theirs, key), get(base, key), [...path, key], onConflict);

  if ([mine, theirs, base].every(isPlainObject)) return mapFields([mine, theirs], mergeAt);
  if (Array.isArray(mine) && Array.isArray(theirs) && Array.isArray(base)) {
    const sides: unknown[][] = [mine, theirs];
    const byIndex = (): unknown[] =>
      Array.from(mine.length > theirs.length ? mine : theirs, (_, index) => mergeAt(index));
    if (sides.every((side) => equal(side.slice(0, base.length), base))) {
      // A gap shows that the items were set at their indexes, as in `stars[5] = 3`, and not pushed.
      const hasGap = sides.some((side) => side.includes(undefined, base.length));
      return hasGap ? byIndex() : theirs.concat(mine.slice(base.length));
    }
    if (sides.every((side) => changedInPlace(base, side))) return byIndex();
  }
  if (!equal(mine, theirs)) onConflict(path);
  return mine;
}

/** Whether no item was added, removed or moved. One that has a twin, as a tile does, has no identity to move. */
function changedInPlace(before: unknown[], after: unknown[]): boolean {
  return (
    before.length === after.length &&
    originsOf(before, after).every(
      (origin, index) =>
        origin === index ||
        origin < 0 ||
        before.some((item, other) => other !== origin && equal(item, before[origin])),
    )
  );
}

/** For each item of `after`, the index that it had in `before`, or -1 if it is new. Only objects move. */
export function originsOf(before: unknown[], after: unknown[]): number[] {
  /** By their JSON, the indexes of the objects that are no longer where they were. */
  const displaced = new Map<string, number[]>();
  before.forEach((item, index) => {
    if (typeof item !== 'object' || !item || equal(item, after[index])) return;
    const json = toJson(item);
    if (!displaced.get(json)?.push(index)) displaced.set(json, [index]);
  });
  const moves = after.map((item, index) =>
    typeof item !== 'object' || equal(item, before[index])
      ? undefined
      : displaced.get(toJson(item))?.shift(),
  );
  const moved = new Set(moves);
  return moves.map(
    (from, index) => from ?? (index < before.length && !moved.has(index) ? index : -1),
  );
}
