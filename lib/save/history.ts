// Storage has no locks. Two tabs can read the same save and then both write, and the second write
// drops the first. So each write has a revision number and lists those that it builds on. A tab
// whose last revision is missing from a save merges from an earlier one, and so writes its changes again.
import type { Fields } from '../json.ts';

const REMEMBERED = 4;
const LISTED = 8;

export interface History {
  /** Remembers the data of a save that was read or written. */
  readonly add: (revisions: readonly number[], data: Fields) => void;
  /** The data that this tab and a save with these revisions last had in common, if it is not the latest. */
  readonly forkOf: (revisions: readonly number[]) => Fields | undefined;
  /** The revisions for this tab's next write. */
  readonly next: () => number[];
}

export function createHistory(): History {
  /** Both are newest first. */
  let known: { revision?: number; data: Fields }[] = [];
  let ancestors: number[] = [];

  return {
    add(revisions, data) {
      known = [{ revision: revisions[0], data }, ...known].slice(0, REMEMBERED);
      ancestors = [...new Set([...revisions, ...ancestors])].sort((a, b) => b - a).slice(0, LISTED);
    },
    forkOf(revisions) {
      const index = known.findIndex(({ revision }) => revisions.includes(revision as number));
      // A save that this tab has seen before was put back on purpose.
      return index > 0 && known[index]?.revision !== revisions[0] ? known[index]?.data : undefined;
    },
    // The whole part counts the writes, and the fraction tells apart two that were made at once.
    next: () => [Math.floor(ancestors[0] ?? 0) + 1 + Math.random(), ...ancestors],
  };
}
