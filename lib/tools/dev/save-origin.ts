// A replay starts from the values on its tape. Those were loaded by the code of that time, so after an
// edit to a save's `version` or defaults they lack what `migrate` and the new defaults would have added.
import { isPlainObject } from '../../data/data.ts';
import { shapeOf } from '../../save/defaults.ts';
import type { Schema } from '../../save/schema.ts';
import { differencesOf, type Difference } from './differences.ts';

/** What a game expected of a save as it began. */
export interface Origin {
  readonly version: number;
  readonly shape: unknown;
}

export const originOf = ({ version, defaults }: Schema): Origin => ({
  version,
  shape: shapeOf(defaults, undefined),
});

/** Why a game that `began` so must not write over the save as it is `now`, if it must not. */
export function misfitOf(began: Origin | undefined, now: Origin): string | undefined {
  if (!began) return 'This game began without this save';
  if (began.version !== now.version)
    return `This game began with version ${began.version}, and the code now has ${now.version}`;
  const changed = differencesOf(began.shape, now.shape).find((each) => !isOnlyReordered(each));
  return changed && `This game began with other defaults for ${changed.path.join('.')}`;
}

const isOnlyReordered = ({ left, right }: Difference): boolean =>
  isPlainObject(left) && isPlainObject(right);
