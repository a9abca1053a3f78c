import type { OldTape } from '../tape/format-1.ts';
import type { Tape } from '../tape/format.ts';
import { readTape } from '../tape/read.ts';

/** The tape that brings this tab back to where it was. It lasts across reloads, and goes with the tab. */
export interface Bookmark {
  readonly read: () => Tape | OldTape | undefined;
  /** Keeps a tape, or with none forgets the one that is kept. */
  readonly write: (tape?: Tape) => void;
  /** Forgets the tape, and keeps no other from this page. */
  readonly discard: () => void;
  /** Marks a stretch of replay, so that one that hangs the page is not tried again unasked. */
  readonly setReplaying: (replaying: boolean) => void;
}

/** `notify` hears why there is no tape to come back to. The game goes on without one. */
export function createBookmark(canvasId: string, notify: (problem: string) => void): Bookmark {
  const key = `scenelet-dev ${location.pathname}#${canvasId}`;
  const replayingKey = `${key} replaying`;
  let keeping = true;

  function put(name: string, value?: string): void {
    try {
      // First, so that a tape too large to keep does not leave an older one in its place.
      sessionStorage.removeItem(name);
      if (value) sessionStorage.setItem(name, value);
    } catch (error) {
      notify(`Your place cannot be kept. ${String(error)}`);
    }
  }

  return {
    read() {
      try {
        const text = sessionStorage.getItem(key);
        if (!sessionStorage.getItem(replayingKey)) return text ? readTape(text) : undefined;
        put(replayingKey);
        keeping = false;
        notify(
          'The last replay never finished, so this is a fresh start. Reload to try it again, or Restart to forget it.',
        );
      } catch (error) {
        notify(`This is a fresh start. ${String(error)}`);
      }
    },
    write(tape) {
      if (keeping) put(key, tape && JSON.stringify(tape));
    },
    discard() {
      put(key);
      keeping = false;
    },
    setReplaying: (replaying) => put(replayingKey, replaying ? 'yes' : undefined),
  };
}
