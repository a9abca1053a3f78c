// What a tape is. docs/internals/tape-format.md describes each field.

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

/** A whole number for each of `count` frames, such as `dt` in ticks: the distinct values, and which each frame has. */
export type TapeTimes = readonly [count: number, ticks: readonly number[], choices: string];

/** One run of a load's task, or of `task`. */
export interface TapeRun<Failure = string> {
  /** The task's name in its load, or the name that was passed to `task`. */
  readonly name: string;
  /** How many frames had run when it ended, if it did. */
  frame?: number;
  /** Why it failed, if it did. */
  error?: Failure;
}

/** An error's name, its message, and those of its own fields that a tape keeps. */
export type TapeError = Readonly<
  { name: string; message: string } & Record<string, string | number | boolean>
>;

/** The error that ended a game. */
export interface TapeCrash {
  readonly name: string;
  /** Its start, with no URL's query. There is none once the game knows something that the tape omits. */
  readonly message?: string;
  /** Set if it came between frames, where only plugins run. */
  readonly byPlugin?: boolean;
}

/** One run of `task`. */
export interface TapeTask extends TapeRun<TapeError> {
  /** Its result, as JSON text. */
  value?: string;
  /** The paths of the arrays in `value` that have gaps, as JSON text, if there are any. */
  sparse?: string;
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

/** From when that many frames had run, the paragraph with this hash had `count` lines. It was number `place` in its frame. */
export type TapeLines = readonly [frames: number, hash: number, count: number, place: number];

/** A recording of one game, as plain JSON. `record` and `dev` make one, and `replay` plays it. */
export interface Tape {
  /** Marks this JSON as a tape. */
  readonly scenelet: 'tape';
  /** The version of the tape format. */
  readonly format: number;
  /** What `Math.random` was seeded with. */
  readonly seed: number;
  /** The game's width at the start. */
  readonly width: number;
  /** The game's height at the start. */
  readonly height: number;
  /** The JSON fields of the first `shared`. It is text so that `Infinity` survives being saved. */
  readonly shared: string;
  /** The paths of the arrays in `shared` that have gaps, as JSON text, if there are any. */
  readonly sparse?: string;
  /** Whether the game threw, or the recording stopped before the game did, or neither. */
  readonly end: 'crash' | 'full' | 'crash after full' | 'open';
  /** What the game threw, if it did. Releases before 0.4 did not note it, nor the next two. */
  readonly error?: TapeCrash;
  /** The checksums of the scenes' locals, by names such as `level.score`. */
  readonly locals?: readonly TapeChecksums[];
  /** How often `Math.random` was called at the start and in each frame, packed in blocks. */
  readonly randomCalls?: readonly TapeTimes[];
  /** How many frames the tape has. */
  readonly length: number;
  /** Each distinct event, without its numbers. `inputs` refers to these by index. */
  readonly kinds: readonly Kind[];
  /** Each run of a load's task, in order. */
  readonly loads: readonly Readonly<TapeRun>[];
  /** Each change of the stack. */
  readonly stacks: readonly TapeStack[];
  /** Why the recording stopped before the game did. */
  readonly stopped?: string;
  /** How many frames, from the first, have the input rules of format 1. */
  readonly oldRules: number;
  /** In how many frames, from the first, a `button` did not keep its finger. If it is absent, in all. */
  readonly oldFingers?: number;
  /** The names of the fields, tasks and text boxes that were left out. */
  readonly omit: readonly string[];
  /** Each change of the game's size. */
  readonly sizes: readonly TapeSize[];
  /** Each run of `task`, with its result. */
  readonly tasks: readonly Readonly<TapeTask>[];
  /** Each change that a save made to `shared`. */
  readonly edits: readonly TapeEdits[];
  /** The checksums of the fields of `shared`, by which a replay notices that it differs. */
  readonly checksums: readonly TapeChecksums[];
  /** Whether the checksums are of rounded numbers. Those of release 0.2 are not. */
  readonly rounded?: boolean;
  /** For how many frames, from the first, checksums were taken. */
  readonly checked: number;
  /** Those of every field after the last frame, if that frame ran to its end. */
  readonly lastChecksums?: Checksums;
  /** The paragraphs that wrapped differently from Node's estimate. Release 0.2 did not note them. */
  readonly lines?: readonly TapeLines[];
  /** Each frame's `dt`, packed in blocks. */
  readonly times: readonly TapeTimes[];
  /** A line for each frame whose events differ from those of the frame before. */
  readonly inputs: string;
}
