// A tab writes only over the save that it last read or wrote. It never merges another tab's save under a
// running game, whose scenes hold the old values in their locals, unless the game has said how.
import { copyData, equal, get, type Fields } from '../data/data.ts';
import type { OpenSave } from './open-save.ts';

export type Merges = Record<string, ((...values: unknown[]) => unknown) | undefined>;

/**
 * Returns new values for the merged fields that another tab has changed since `base`, which the last read
 * returned, or nothing if this tab has to stop.
 */
export function mergeOtherTabs(
  { shared, keys, file, reports }: OpenSave,
  base: Fields | undefined,
  merges: Merges,
): Fields | undefined {
  const unmerged = keys.filter((key) => !get(merges, key));
  if (file.unreadable() || file.isClaimed(unmerged)) return;
  const values: Fields = {};
  for (const key of keys) {
    if (!base || equal(get(file.data(), key), get(base, key))) continue;
    if (unmerged.includes(key)) return;
    const sides = [file.snapshot(shared, base).data, file.data(), base].map((side) =>
      copyData(get(side, key)),
    );
    try {
      const merged = equal(sides[0], sides[2]) ? sides[1] : merges[key]?.(...sides);
      // A forgotten `return` must not delete the field.
      if (merged === undefined && !sides.includes(merged))
        throw new TypeError('It returned nothing');
      values[key] = copyData(merged, [key]);
    } catch (error) {
      reports.add('merge', `merge.${key} failed`, error);
      return;
    }
  }
  return values;
}
