import { SILENCE, type Sound } from './audio/sound.ts';
import { createFlight, type Flight } from './rules/flight.ts';
import type { Entry } from './rules/scores.ts';
import type { Sky } from './rules/sky.ts';

export const MAX_VOLUME = 5;

/** What outlives a scene. All but `sound` is plain JSON. */
export interface Shared {
  /** Saved. The volumes are from 0 to `MAX_VOLUME`. */
  options: { music: number; effects: number; shake: boolean };
  /** Saved: the top five, best first. */
  scores: Entry[];
  /** The game in progress, or the last one. */
  flight: Flight;
  /** The level in progress, which the HUD reads. */
  sky: Sky | null;
  readonly sound: Sound;
}

export function createShared(sound: Sound = SILENCE): Shared {
  return {
    options: { music: 3, effects: 4, shake: true },
    scores: [],
    flight: createFlight(),
    sky: null,
    sound,
  };
}

export function applyVolumes({ options, sound }: Shared): void {
  sound.volumes(options.music / MAX_VOLUME, options.effects / MAX_VOLUME);
}
