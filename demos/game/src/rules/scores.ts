export const TOP = 5;
export const NAME_LENGTH = 16;
/** The name on a score until the player signs it. */
export const UNSIGNED = 'Kite';

export interface Entry {
  /** The id of the flight that earned it. Entries in older saves have none. */
  readonly id?: number;
  readonly name: string;
  readonly score: number;
}

/** Any character but a space, a control, or one that draws nothing, as the blank of braille does. */
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as the top five shows it. */
export function signatureOf(name: string): string {
  return VISIBLE.test(name) ? name.trim() : UNSIGNED;
}

/**
 * The top five with `entry`. A flight has one entry, so this replaces any that has its id, and keeps
 * that one's signature if it brings none. An older tie stays ahead.
 */
export function withEntry(scores: readonly Entry[], entry: Entry): Entry[] {
  const earlier = scores.find(({ id }) => id !== undefined && id === entry.id);
  const name = earlier && entry.name === UNSIGNED ? earlier.name : entry.name;
  const all = earlier
    ? scores.with(scores.indexOf(earlier), { ...entry, name })
    : [...scores, entry];
  return all.sort((a, b) => b.score - a.score).slice(0, TOP);
}

/** The top five of two tabs: the other tab's list, with what only this one changed in `base`. */
export function mergeScores(
  mine: readonly Entry[],
  theirs: readonly Entry[],
  base: readonly Entry[],
): Entry[] {
  const added = without(without(mine, base), without(theirs, base));
  // This tab may hold an early score of a game that the other is still playing.
  const isOutdated = ({ id, score }: Entry): boolean =>
    id !== undefined && theirs.some((entry) => entry.id === id && entry.score > score);
  return added.filter((entry) => !isOutdated(entry)).reduce(withEntry, [...theirs]);
}

/** Takes out one match for each of `others`, as entries with no id can be equal. */
function without(scores: readonly Entry[], others: readonly Entry[]): Entry[] {
  const left = [...scores];
  for (const other of others) {
    const place = left.findIndex(
      ({ id, name, score }) => id === other.id && name === other.name && score === other.score,
    );
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
