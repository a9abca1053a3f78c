import type { Tape } from '../tape/format.ts';
import { readTape } from '../tape/read.ts';
import type { Origin } from './save-origin.ts';
import type { Notify } from './state.ts';

export interface Place {
  readonly tape: Tape;
  /** A game from an `opened` tape is never saved. */
  readonly source: 'own' | 'opened';
  /** By the name of each save, what the game expected of it as it began. */
  readonly origins?: readonly [string, Origin][];
  /** With none, play goes on at the end of the tape. */
  readonly pausedAt?: number;
}

/** A game that crashed as it started has no place: its size and `shared` may not be the real ones. */
const isPlace = ({ tape, source }: Place): boolean =>
  tape.length > 0 || tape.end !== 'crash' || source === 'opened';

export type Bookmark = ReturnType<typeof createBookmark>;

/**
 * Brings this tab back to where it was. It lasts across reloads, and goes with the tab.
 * `notify` hears why there is no place to come back to. The game goes on without one.
 */
export function createBookmark(canvasId: string, notify: Notify) {
  const key = `scenelet-dev ${location.pathname}#${canvasId}`;
  const placeKey = `${key} place`;
  const replayingKey = `${key} replaying`;
  const warn = (problem: string): void => notify('storage', problem);
  let keeping = true;

  /** Returns whether it worked. */
  function put(name: string, value?: string): boolean {
    try {
      // First, so that a tape too large to keep does not leave an older one in its place.
      sessionStorage.removeItem(name);
      if (value) sessionStorage.setItem(name, value);
      return true;
    } catch (error) {
      if (name !== replayingKey)
        warn(`Your place cannot be kept across a reload. ${String(error)}`);
      return false;
    }
  }

  return {
    read(): Place | undefined {
      try {
        const [text, note] = [key, placeKey].map((name) => sessionStorage.getItem(name));
        if (sessionStorage.getItem(replayingKey)) {
          put(replayingKey);
          keeping = false;
          warn(
            'The last replay never finished, so this is a fresh start. Reload to try it again, or Restart to forget it.',
          );
        } else if (text) {
          const tape = readTape(text);
          const place: Place = { source: 'own', ...(JSON.parse(note ?? '{}') as object), tape };
          if (isPlace(place)) return place;
        } else if (note) warn('This is a fresh start, as the tape did not fit in sessionStorage.');
      } catch (error) {
        warn(`This is a fresh start. ${String(error)}`);
      }
    },
    write(place: Place): void {
      if (!keeping || !isPlace(place)) return;
      const { tape, ...note } = place;
      put(key);
      // The tape goes last, as a player's must never be found without the note that says whose it is.
      if (put(placeKey, JSON.stringify(note))) put(key, JSON.stringify(tape));
    },
    /** Forgets the place, and keeps no other from this page. */
    discard(): void {
      put(key);
      put(placeKey);
      keeping = false;
    },
    /** Marks a replay, so that one that hangs the page is not tried again unasked. */
    setReplaying: (isOn: boolean): void => void put(replayingKey, isOn ? 'yes' : undefined),
  };
}
