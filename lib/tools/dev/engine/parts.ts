import type { Host } from '../../../host.ts';
import type { Bookmark } from '../bookmark.ts';
import type { Saves } from '../saves.ts';
import type { FastForward } from '../seek/fast-forward.ts';
import type { Notify } from '../state.ts';
import type { Current } from './current.ts';
import type { Goals } from './goals.ts';
import type { Opener } from './opener.ts';

export interface Listener {
  readonly onChange: () => void;
  /** A replay has come further, and is not there yet. */
  readonly onProgress: () => void;
  readonly onReplay: (active: boolean) => void;
  readonly onCrash: (error: unknown) => void;
}

/** What the modes work with. None of these knows which mode it is. */
export interface Parts {
  readonly host: Host;
  readonly listener: Listener;
  readonly notify: Notify;
  readonly bookmark: Bookmark;
  readonly saves: Saves;
  readonly fastForward: FastForward;
  readonly current: Current;
  readonly goals: Goals;
  readonly opener: Opener;
}
