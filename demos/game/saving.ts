import { persist, type PersistOptions, type Plugin } from 'scenelet';
import { mergeScores } from './rules/scores.ts';
import type { Shared } from './shared.ts';

/** Keeps the options and the top five, in `localStorage` unless a test passes its own storage. */
export function saving(storage?: PersistOptions['storage']): Plugin<Shared> {
  // A new score may go in the middle of the list, so `persist` needs help to keep two tabs' scores.
  return persist('startail', ['options', 'scores'], { storage, merge: { scores: mergeScores } });
}
