// What a tape is. docs/tapes.md describes each field.

export const FORMAT = 2;

/** A little over an hour at 240 frames a second. At any limit a recording stops, and the game goes on. */
export const MAX_FRAMES = 900_000;
export const MAX_EVENTS = 4096;
/** Of each list that a tape has. */
export const MAX_ENTRIES = 250_000;
export const MAX_CHARACTERS = 32_000_000;

/** Events of any further kinds are written out whole. */
export const MAX_KINDS = 65_536;

/** `dt` is kept in ticks of a tenth of a millisecond, which is as fine as browsers tell the time. */
export const TICKS_A_SECOND = 10_000;

/** An event, or one without its numbers. */
export type Kind = { readonly type: string } & Readonly<Record<string, unknown>>;

/** The `dt` of `count` frames: the distinct values in ticks, and which of them each frame has. */
export type TapeTimes = readonly [count: number, ticks: readonly number[], choices: string];

/** One run of a load's task. `frame` is how many frames had run when it ended, if it did. */
export interface TapeLoad {
  readonly name: string;
  frame?: number;
  error?: string;
}

/** An error's name, its message, and those of its own fields that a tape keeps. */
export type TapeError = Readonly<
  { name: string; message: string } & Record<string, string | number | boolean>
>;

/** One run of `task`. `value` is JSON text. */
export interface TapeTask {
  readonly name: string;
  frame?: number;
  value?: string;
  error?: TapeError;
}

/** The stack's names after that many frames had run. One is kept for each change. */
export type TapeStack = readonly [frames: number, ...names: string[]];

/** The game's new size, after that many frames had run. */
export type TapeSize = readonly [frames: number, width: number, height: number];

/** What a save changed after that many frames had run, as the JSON text of a list of edits. */
export type TapeEdits = readonly [frames: number, edits: string];

/** By field of `shared`, its checksum: 0 for a live field, and `null` for one that has gone. */
export type Checksums = Readonly<Record<string, number | null>>;

/** The checksums that had changed when that many frames had run. */
export type TapeChecksums = readonly [frames: number, changed: Checksums];

/** What the tapes of every format have. */
export interface TapeBase {
  readonly scenelet: 'tape';
  readonly format: number;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** The JSON fields of the first `shared`. It is text so that `Infinity` survives being saved. */
  readonly shared: string;
  /** Whether the last frame threw, or the recording stopped before the game did, or neither. */
  readonly end: 'crash' | 'full' | 'crash after full' | 'open';
  readonly length: number;
  readonly kinds: readonly Kind[];
  readonly loads: readonly Readonly<TapeLoad>[];
  readonly stacks: readonly TapeStack[];
}

/** A recording of one game, as plain JSON. */
export interface Tape extends TapeBase {
  /** Why the recording stopped before the game did. */
  readonly stopped?: string;
  /** How many frames, from the first, have the input rules of format 1. */
  readonly oldRules: number;
  readonly omit: readonly string[];
  readonly sizes: readonly TapeSize[];
  readonly tasks: readonly Readonly<TapeTask>[];
  readonly edits: readonly TapeEdits[];
  readonly checksums: readonly TapeChecksums[];
  /** For how many frames, from the first, checksums were taken. */
  readonly checked: number;
  /** Those of every field after the last frame, if that frame ran to its end. */
  readonly lastChecksums?: Checksums;
  readonly times: readonly TapeTimes[];
  /** A line for each frame whose events differ from those of the frame before. */
  readonly inputs: string;
}
