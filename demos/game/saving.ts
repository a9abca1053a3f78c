import { persist, type PersistOptions, type Plugin } from 'scenelet';
import { mergeScores, TOP, type Entry } from './rules/scores.ts';
import { clamp } from './rules/vector.ts';
import { DEFAULT_OPTIONS, MAX_VOLUME, type Shared } from './shared.ts';

declare module 'scenelet' {
  interface CustomEvents {
    /** `unsaved`: nothing can be written. `unread`: some of the save could not be loaded. */
    storage: { problem: 'unsaved' | 'unread' };
  }
}

/** Keeps the options and the top five, in `localStorage` unless a test passes its own storage. */
export function saving(storage?: PersistOptions['storage']): Plugin<Shared> {
  return (game) =>
    persist<'options' | 'scores', Shared>('startail', ['options', 'scores'], {
      storage,
      // A new score may go in the middle of the list, so `persist` needs help to keep two tabs' scores.
      merge: { scores: mergeScores },
      // The scenes learn of it by an event, so it is on a tape and a test can send it.
      onError(error) {
        console.warn(error);
        if (/blocked or full|nothing is/.test(error.message))
          game.emit({ type: 'storage', problem: 'unsaved' });
        else if (error.message.includes('did not load'))
          game.emit({ type: 'storage', problem: 'unread' });
      },
    })(game);
}

/** A save can hold anything. This mends what the game cannot use, and returns the names of it. */
export function mendSaved(shared: Shared): string[] {
  return [...mendOptions(shared), ...mendScores(shared)];
}

function mendOptions(shared: Shared): string[] {
  if (typeof shared.options !== 'object' || !shared.options || Array.isArray(shared.options)) {
    shared.options = { ...DEFAULT_OPTIONS };
    return ['options'];
  }
  const { options } = shared;
  const bad = (['music', 'effects', 'shake'] as const).filter(
    (key) => typeof options[key] !== typeof DEFAULT_OPTIONS[key],
  );
  for (const key of bad) Object.assign(options, { [key]: DEFAULT_OPTIONS[key] });
  for (const key of ['music', 'effects'] as const)
    options[key] = clamp(Math.round(options[key]), 0, MAX_VOLUME);
  return bad.map((key) => `options.${key}`);
}

function mendScores(shared: Shared): string[] {
  if (!Array.isArray(shared.scores)) {
    shared.scores = [];
    return ['scores'];
  }
  const bad = shared.scores.flatMap((entry, place) => (isEntry(entry) ? [] : `scores[${place}]`));
  if (bad.length) shared.scores = shared.scores.filter(isEntry).slice(0, TOP);
  return bad;
}

function isEntry(entry: Partial<Entry> | null): boolean {
  return typeof entry?.name === 'string' && Number.isFinite(entry.score);
}
