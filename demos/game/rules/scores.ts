export const TOP = 5;
export const NAME_LENGTH = 16;
/** The name on a score until the player signs it. */
export const UNSIGNED = 'Kite';

export interface Entry {
  readonly name: string;
  readonly score: number;
}

/** The place, from 0, that `score` would take, if it takes one. An older tie stays ahead. */
export function placeOf(scores: readonly Entry[], score: number): number | undefined {
  const place = scores.filter((entry) => entry.score >= score).length;
  return score > 0 && place < TOP ? place : undefined;
}

export function withEntry(scores: readonly Entry[], entry: Entry): Entry[] {
  return [...scores, entry].sort((a, b) => b.score - a.score).slice(0, TOP);
}

/** Puts the name of `entry` on the newest unsigned score that equals its own. */
export function signed(scores: readonly Entry[], entry: Entry): Entry[] {
  const place = lastPlaceOf(scores, { name: UNSIGNED, score: entry.score });
  return place < 0 ? withEntry(scores, entry) : scores.with(place, entry);
}

/** The place of the newest entry that equals this one, or -1. */
export function lastPlaceOf(scores: readonly Entry[], entry: Entry): number {
  return scores.findLastIndex(({ name, score }) => name === entry.name && score === entry.score);
}

/** The top five of two tabs: the other tab's list, with what this one changed in `base`. */
export function mergeScores(
  mine: readonly Entry[],
  theirs: readonly Entry[],
  base: readonly Entry[],
): Entry[] {
  const [added, removed] = [without(mine, base), without(base, mine)];
  return added.reduce(withEntry, without(theirs, removed));
}

/** Takes out one match for each of `others`, as a player can earn the same score twice. */
function without(scores: readonly Entry[], others: readonly Entry[]): Entry[] {
  const left = [...scores];
  for (const other of others) {
    const place = lastPlaceOf(left, other);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}
