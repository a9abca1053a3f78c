import type { Events, GameEvent } from '../scene.ts';
import {
  MAX_EVENTS,
  MAX_FRAMES,
  MAX_KINDS,
  numbersOf,
  TICKS_A_SECOND,
  type Kind,
  type TapeFrame,
} from './format.ts';

export interface Input {
  readonly events: Events;
  readonly dt: number;
}

export interface Encoder {
  readonly kinds: Kind[];
  readonly frames: TapeFrame[];
  /** Adds a frame, and gives it as the tape has it. Gives `undefined` once the tape is full. */
  readonly add: (events: Events, dt: number) => Input | undefined;
}

/** Gives each frame's input, when it is given a tape's frames in order. */
export function createDecoder(kinds: readonly Kind[], width: number): (frame: TapeFrame) => Input {
  let current: Kind[] = [];
  let numbers: number[] = [];
  let events: Events = [];

  return (frame) => {
    if (typeof frame === 'number') return { events, dt: frame / TICKS_A_SECOND };
    const [ticks, ...rest] = frame;
    const [first, ...others] = rest;
    if (typeof first === 'object') {
      current = first.map((index) => kinds[index] as Kind);
      numbers = others as number[];
    } else {
      numbers = numbers.map((number, index) => number + ((rest as number[])[index] ?? 0));
    }
    let next = 0;
    events = current.map((kind) => {
      const event: Record<string, unknown> = { ...kind };
      for (const [field, scale] of numbersOf(kind, width))
        event[field] = (numbers[next++] as number) / scale;
      return event as unknown as GameEvent;
    });
    return { events, dt: ticks / TICKS_A_SECOND };
  };
}

export function createEncoder(width: number): Encoder {
  const kinds: Kind[] = [];
  const frames: TapeFrame[] = [];
  const indexes = new Map<string, number>();
  const decode = createDecoder(kinds, width);
  let last = { events: [] as Events, shape: '', numbers: [] as number[] };
  let full = false;

  function indexOf(kind: Kind): number {
    const text = JSON.stringify(kind);
    if (!indexes.has(text)) indexes.set(text, kinds.push(JSON.parse(text) as Kind) - 1);
    return indexes.get(text) as number;
  }

  function encode(events: Events, ticks: number): TapeFrame {
    if (events === last.events) return ticks;
    const numbers: number[] = [];
    const shape = events.map((event) => {
      const kind: Record<string, unknown> = { ...event };
      for (const [field, scale] of numbersOf(event, width)) {
        // Rounded down, so that a point stays inside or outside an area. The margin keeps a
        // number that came from a tape as it is.
        numbers.push(Math.floor(Number(kind[field]) * scale + 1e-6) | 0);
        kind[field] = undefined;
      }
      return indexOf(kind as Kind);
    });
    const before = last;
    last = { events, shape: shape.join(), numbers };
    if (last.shape !== before.shape) return [ticks, shape, ...numbers];

    const changes = numbers.map((number, index) => number - (before.numbers[index] as number));
    while (changes.at(-1) === 0) changes.pop();
    return changes.length ? [ticks, ...changes] : ticks;
  }

  function add(events: Events, dt: number): Input | undefined {
    full ||=
      frames.length >= MAX_FRAMES ||
      events.length > MAX_EVENTS ||
      kinds.length + events.length > MAX_KINDS;
    if (full) return undefined;
    const frame = encode(events, Math.round(dt * TICKS_A_SECOND));
    frames.push(frame);
    return decode(frame);
  }

  return { kinds, frames, add };
}
