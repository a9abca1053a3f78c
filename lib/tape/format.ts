import type { GameEvent } from '../scene.ts';

export const FORMAT = 1;

/** An hour at 60 frames a second. At any of these limits a recording stops, and the game goes on. */
export const MAX_FRAMES = 216_000;
export const MAX_KINDS = 65_536;
export const MAX_EVENTS = 256;

/** `dt` is kept in ticks of a tenth of a millisecond, which is as fine as browsers tell the time. */
export const TICKS_A_SECOND = 10_000;

/** An event without its numbers. */
export type Kind = { readonly type: string } & Readonly<Record<string, unknown>>;

/**
 * A frame's `dt` in ticks, and how its events differ from the last frame's: not at all; only in
 * their numbers, by these amounts; or they are of these kinds, with these numbers.
 */
export type TapeFrame =
  | number
  | readonly [ticks: number, ...changes: number[]]
  | readonly [ticks: number, kinds: readonly number[], ...numbers: number[]];

/** One run of a load's task. `frame` is how many frames had run when it ended, if it did. */
export interface TapeLoad {
  readonly name: string;
  frame?: number;
  error?: string;
}

/** The stack's names after that many frames had run. One is kept for each change. */
export type TapeStack = readonly [frames: number, ...names: string[]];

/** A recording of one game, as plain JSON. */
export interface Tape {
  readonly scenelet: 'tape';
  readonly format: number;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** The JSON fields of the first `shared`. It is text so that `Infinity` survives being saved. */
  readonly shared: string;
  /** Whether the last frame threw, or the tape reached a limit, or neither. */
  readonly end: 'crash' | 'full' | 'open';
  readonly length: number;
  readonly kinds: readonly Kind[];
  readonly loads: readonly Readonly<TapeLoad>[];
  readonly stacks: readonly TapeStack[];
  readonly frames: readonly TapeFrame[];
}

/** The fields of an event that are kept as whole numbers, each with how many of those make 1. */
export function numbersOf(
  { type, pad }: Kind | (GameEvent & { pad?: number }),
  width: number,
): [field: string, scale: number][] {
  if (type === 'wheel')
    return [
      ['dx', 100],
      ['dy', 100],
    ];
  if (type === 'held') return pad === undefined ? [] : [['value', 100]];
  if (!type.startsWith('pointer')) return [];
  // Whole pixels, halved until there are at least 512 across.
  let scale = 1;
  while (width * scale < 512) scale *= 2;
  return [
    ['x', scale],
    ['y', scale],
    ['id', 1],
  ];
}
