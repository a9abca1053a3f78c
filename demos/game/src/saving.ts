import { persist, type Plugin, type SaveStorage } from 'scenelet';
import { mergeScores, TOP, type Entry } from './rules/scores.ts';
import { clamp } from './rules/vector.ts';
import { createSaved, DEFAULT_OPTIONS, MAX_VOLUME, type Shared } from './shared.ts';

declare module 'scenelet' {
  interface CustomEvents {
    /** Some of the save could not be loaded, and the game has the defaults in its place. */
    unread: object;
  }
}

/** Games on one host share a storage, so give yours a name of its own, such as 'yourname.game'. */
const NAME = 'startail';
const OPTIONS = ['music', 'effects', 'shake'] as const;

/**
 * Loads the options and the top five into `into`, and returns it with the plugin that saves them. They
 * are in `localStorage`, unless a test passes its own storage.
 */
export function openSave(
  into: Shared,
  storage?: SaveStorage,
): { shared: Shared; saving: Plugin<Shared> } {
  let tellUnread: () => void;
  const { shared, saving } = persist(NAME, createSaved(), {
    into,
    storage,
    // Every field is merged, so the game can be played in two tabs at once.
    merge: {
      options: mergeOptions,
      scores: (mine, theirs, base) =>
        mergeScores(entriesIn(mine), entriesIn(theirs), entriesIn(base)),
      rejected: (mine, theirs) => [...new Set([...listOf(theirs), ...listOf(mine)])],
    },
    // It is not called before `saving` starts.
    onError(error) {
      console.warn(error);
      // `persist` has its own notice for whatever keeps the game from saving.
      if (error.code === 'damaged' || error.code === 'reset') tellUnread();
    },
  });
  return {
    shared,
    saving(game) {
      // The scenes learn of it by an event, so it is on a tape and a test can send it.
      tellUnread = () => game.emit({ type: 'unread' });
      return saving(game);
    },
  };
}

type Options = Shared['options'];

/** The other tab's options, with each one that this tab has changed. */
function mergeOptions(mine: Options, theirs: Options, base: Options): Options {
  const before = { ...DEFAULT_OPTIONS, ...base };
  const changed = Object.entries({ ...mine }).filter(
    ([key, value]) => value !== before[key as keyof Options],
  );
  return { ...before, ...theirs, ...Object.fromEntries(changed) };
}

/**
 * A save can hold anything. This takes out what the game cannot use, keeps a copy of it in
 * `shared.rejected`, and returns the names of it.
 */
export function mendSaved(shared: Shared): string[] {
  const bad = [...mendOptions(shared), ...mendScores(shared)];
  const copies = bad.map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  if (bad.length) shared.rejected = [...new Set([...listOf(shared.rejected), ...copies])];
  return bad.map(([name]) => name);
}

type Bad = [name: string, value: unknown];

function mendOptions(shared: Shared): Bad[] {
  const { options } = shared;
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    shared.options = { ...DEFAULT_OPTIONS };
    return [['options', options]];
  }
  const bad: Bad[] = [];
  for (const key of OPTIONS) {
    if (typeof options[key] === typeof DEFAULT_OPTIONS[key]) continue;
    bad.push([`options.${key}`, options[key]]);
    Object.assign(options, { [key]: DEFAULT_OPTIONS[key] });
  }
  for (const key of ['music', 'effects'] as const)
    options[key] = clamp(Math.round(options[key]), 0, MAX_VOLUME);
  return bad;
}

function mendScores(shared: Shared): Bad[] {
  const { scores } = shared;
  const bad: Bad[] = Array.isArray(scores) ? [] : [['scores', scores]];
  for (const [place, entry] of listOf(scores).entries())
    if (!isEntry(entry)) bad.push([`scores[${place}]`, entry]);
  if (bad.length) shared.scores = entriesIn(scores).slice(0, TOP);
  return bad;
}

const listOf = <T>(saved: T[]): T[] => (Array.isArray(saved) ? saved : []);
const entriesIn = (saved: Entry[]): Entry[] => listOf(saved).filter(isEntry);

function isEntry(entry: Partial<Entry> | null): boolean {
  return typeof entry?.name === 'string' && [entry.score, entry.id ?? 0].every(Number.isFinite);
}
