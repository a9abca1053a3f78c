// Where tests, tapes and `dev` can take part in saving. In a plain game, no member is set.
import type { Edit } from '../data/data.ts';
import type { Host } from '../host.ts';
import { stateOf } from '../state.ts';
import type { OpenSave, Saver } from './open-save.ts';

export interface SaveTool {
  /** The object that the game runs on, where plugins get a stand-in for it. */
  shared?(): unknown;
  /** A `saving` plugin starts. Returns what it is to do at each look, in place of `usual`. */
  saving?(save: OpenSave, usual: Saver): Saver;
  /** Another tab's save has changed `shared`, between two frames. */
  edited?(edits: readonly Edit[]): void;
}

export const saveToolOf = (host: Host): SaveTool => stateOf(host, 'save', () => ({}));
