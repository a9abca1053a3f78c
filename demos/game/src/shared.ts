import type { Area } from 'scenelet';
import { SILENCE, type Sound } from './audio/sound.ts';
import { createFlight, type Flight } from './rules/flight.ts';
import { UNSIGNED, withEntry, type Entry } from './rules/scores.ts';
import type { Sky } from './rules/sky.ts';
import { HEIGHT, WIDTH } from './view/layout.ts';

export const MAX_VOLUME = 5;
export const DEFAULT_OPTIONS = { music: 3, effects: 4, shake: true };

/** What outlives a visit. Another tab may give a field a new value, so read it from `shared` each time. */
interface Saved {
  /** The volumes are from 0 to `MAX_VOLUME`. */
  options: typeof DEFAULT_OPTIONS;
  /** The top five, best first. */
  scores: Entry[];
  /** A copy of each saved value that the game could not use. */
  rejected: string[];
}

/** What outlives a scene. All but the last two fields are plain JSON. */
export interface Shared extends Saved {
  /** The game in progress, or the last one. */
  flight: Flight;
  /** Whether the game in progress goes on after a reload, as it does under `dev`. */
  outlivesReload: boolean;
  /** The level in progress, which the HUD reads. */
  sky: Sky | null;
  /** The part of the screen that is clear of a notch and of round corners. */
  screen: Area;
  fullscreen: 'on' | 'off' | 'unavailable';
  /** Whether fullscreen has ended since play last began or went on. */
  hasLeftFullscreen: boolean;
  /** Whether the player's last press was on a pad. */
  usesPad: boolean;
  /** It only asks. The answer comes as an event, so a replay needs no browser. */
  readonly toggleFullscreen: () => void;
  readonly sound: Sound;
}

/** What a new player gets. */
export function createSaved(): Saved {
  return { options: { ...DEFAULT_OPTIONS }, scores: [], rejected: [] };
}

export function createShared(sound: Sound = SILENCE, toggleFullscreen = (): void => {}): Shared {
  return {
    ...createSaved(),
    flight: createFlight(),
    outlivesReload: false,
    sky: null,
    screen: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
    fullscreen: 'off',
    hasLeftFullscreen: false,
    usesPad: false,
    toggleFullscreen,
    sound,
  };
}

/**
 * Enters the flight's score in the top five, and returns whether it took a place. It needs no name
 * yet, so a player who leaves before signing keeps it. A later call updates that entry, or signs it.
 */
export function keepScore(shared: Shared, name = UNSIGNED): boolean {
  const { id, score } = shared.flight;
  if (score <= 0) return false;
  shared.scores = withEntry(shared.scores, { id, name, score });
  return hasPlace(shared);
}

/** Whether the flight is in the top five. Another tab may push it out at any time. */
export function hasPlace({ flight, scores }: Shared): boolean {
  return scores.some(({ id }) => id === flight.id);
}
