export const TOP = 5;
export const NAME_LENGTH = 8;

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

/** The top five of two tabs: the other tab's list, with the entries that this one added to `base`. */
export function mergeScores(
  mine: readonly Entry[],
  theirs: readonly Entry[],
  base: readonly Entry[],
): Entry[] {
  const added = [...mine];
  // One match for each, as a player can earn the same score twice.
  for (const old of base) {
    const index = added.findIndex(({ name, score }) => name === old.name && score === old.score);
    if (index >= 0) added.splice(index, 1);
  }
  return added.reduce(withEntry, [...theirs]);
}

export function tidyName(name: string): string {
  return name
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, NAME_LENGTH);
}
