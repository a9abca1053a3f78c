// Storage has no locks. Two tabs can read the same save and then both write, and the second write
// drops the first. So each write has a revision number, and a save lists the last revision that it
// has from each tab. A tab that finds its own write missing counts those changes as unsaved again.
import type { Fields } from '../core/data.ts';
import { mergeData } from './merge.ts';

/** A revision is a count of writes times this, plus a random number below it that names the tab. */
const TABS = 1_000_000;
const LISTED_TABS = 8;
const REMEMBERED_SAVES = 4;

export interface History {
  /** Remembers a save that was read, or one that this tab wrote, with the change that it made. */
  readonly _add: (revisions: readonly number[], change?: Change) => void;
  /** `data` without the changes of this tab's writes that a save with these revisions has dropped. */
  readonly _rewind: (revisions: readonly number[], data: Fields) => Fields;
  /** The revisions for this tab's next write. */
  readonly _next: () => number[];
}

type Change = readonly [before: Fields, after: Fields];

export function createHistory(): History {
  // Not Math.random, which a tape seeds for the game alone.
  const tab = (crypto.getRandomValues(new Uint32Array(1))[0] as number) % TABS;
  /** Both are newest first. */
  let known: { _revision: number; _change?: Change }[] = [];
  let latest: readonly number[] = [];
  let count = 0;

  return {
    _add(revisions, change) {
      const [revision = 0] = (latest = revisions);
      const ancestors = known.filter((save) => includes(revisions, save._revision));
      known = [{ _revision: revision, _change: change }, ...ancestors].slice(0, REMEMBERED_SAVES);
      count = Math.max(count, Math.floor(revision / TABS));
    },
    _rewind(revisions, data) {
      const dropped = known.filter((save) => !includes(revisions, save._revision));
      // A save that is unrelated, or that this tab has seen before, was put there on purpose.
      if (dropped.length === known.length || known.some((save) => save._revision === revisions[0]))
        return data;
      for (const { _change: change } of dropped)
        if (change) data = mergeData(change[0], data, change[1], [], () => {}) as Fields;
      return data;
    },
    _next: () =>
      [(count + 1) * TABS + tab, ...latest.filter((other) => other % TABS !== tab)].slice(
        0,
        LISTED_TABS,
      ),
  };
}

/** Whether a save builds on `revision`. One too old to be listed is taken to be there. */
const includes = (revisions: readonly number[], revision: number): boolean =>
  revisions.some(
    (other, index) =>
      other >= revision && (other % TABS === revision % TABS || index === LISTED_TABS - 1),
  );
