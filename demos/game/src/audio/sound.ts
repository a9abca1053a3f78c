export type Cue =
  | 'move'
  | 'select'
  | 'count'
  | 'go'
  | 'catch'
  | 'daring'
  | 'mend'
  | 'cut'
  | 'hit'
  | 'cleared'
  | 'lost'
  | 'won';
export type Track = 'lullaby' | 'flight';

/** All that scenes know of audio. Nothing here answers, so sound cannot change how a game goes. */
export interface Sound {
  /** `size` is for a catch: how many stars it held. */
  play(cue: Cue, size?: number): void;
  /** Loops a track, or with `null` stops. */
  music(track: Track | null): void;
  /** Each from 0 to 1. */
  volumes(music: number, effects: number): void;
}

export const SILENCE: Sound = { play() {}, music() {}, volumes() {} };
