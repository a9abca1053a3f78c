import { isPlainObject } from '../core/data.ts';
import {
  FORMAT,
  MAX_EVENTS,
  MAX_FRAMES,
  MAX_KINDS,
  numbersOf,
  type Kind,
  type Tape,
} from './format.ts';

const MAX_CHARACTERS = 32_000_000;

/** The fields that an event of each type must have, besides its numbers. */
const FIELDS: Record<string, Record<string, string>> = {
  keydown: { code: 'string', key: 'string' },
  keyup: { code: 'string', key: 'string' },
  keyrepeat: { code: 'string', key: 'string' },
  pointerdown: { code: 'string' },
  pointerup: { code: 'string' },
  paddown: { code: 'string', pad: 'number' },
  padup: { code: 'string', pad: 'number' },
  held: { code: 'string' },
  pointer: { down: 'boolean' },
  wheel: {},
  blur: {},
};

/** Checks a tape, or the JSON text of one, and says what is wrong with one that cannot be played. */
export function readTape(source: unknown): Tape {
  const tape = typeof source === 'string' ? parse(source) : source;
  if (!isPlainObject(tape) || tape.scenelet !== 'tape') {
    throw new TypeError('This is no tape: give what tape() gave, or its JSON text');
  }
  if (isCount(tape.format) && tape.format > FORMAT) {
    throw new RangeError(
      `This tape is of format ${tape.format}, and this scenelet reads up to ${FORMAT}: update scenelet`,
    );
  }
  expect('format', tape.format === FORMAT);
  const frames = listIn(tape, 'frames', MAX_FRAMES);
  const kinds = listIn(tape, 'kinds', MAX_KINDS);
  if (tape.length !== frames.length) {
    expect('length', isCount(tape.length));
    throw new TypeError(
      `This tape is cut off or edited: it has ${frames.length} frames of ${tape.length}`,
    );
  }

  const { width, height } = tape;
  expect('seed', isCount(tape.seed));
  expect('width', typeof width === 'number' && width >= 1 && width < 2 ** 16);
  expect('height', typeof height === 'number' && height >= 1 && height < 2 ** 16);
  expect('end', tape.end === 'open' || tape.end === 'crash' || tape.end === 'full');
  expect('shared', typeof tape.shared === 'string' && isObjectText(tape.shared));
  expect('kinds', kinds.every(isKind));
  const inRange = (frame: unknown): frame is number => isCount(frame) && frame <= frames.length;
  expect(
    'loads',
    listIn(tape, 'loads', MAX_FRAMES).every(
      (load) =>
        isPlainObject(load) &&
        typeof load.name === 'string' &&
        (load.frame === undefined || inRange(load.frame)) &&
        (load.error === undefined || typeof load.error === 'string'),
    ),
  );
  let previous = -1;
  expect(
    'stacks',
    listIn(tape, 'stacks', MAX_FRAMES + 1).every(
      (stack) =>
        Array.isArray(stack) &&
        inRange(stack[0]) &&
        previous < (previous = stack[0]) &&
        stack.slice(1).every((name) => typeof name === 'string'),
    ),
  );
  checkFrames(
    frames,
    (kinds as Kind[]).map((kind) => numbersOf(kind, width).length),
  );
  return tape as unknown as Tape;
}

/** `sizes` is how many numbers each kind of event has. */
function checkFrames(frames: unknown[], sizes: number[]): void {
  let expected = 0;
  frames.forEach((frame, index) => {
    if (isCount(frame)) return;
    const name = `frame ${index + 1}`;
    expect(name, Array.isArray(frame) && isCount(frame[0]));
    const shape: unknown = frame[1];
    const numbers = frame.slice(Array.isArray(shape) ? 2 : 1) as unknown[];
    if (Array.isArray(shape)) {
      expect(
        name,
        shape.length <= MAX_EVENTS &&
          Array.from(shape).every((kind) => isCount(kind) && kind < sizes.length),
      );
      expected = (shape as number[]).reduce((sum, kind) => sum + (sizes[kind] as number), 0);
      expect(name, numbers.length === expected);
    }
    expect(name, numbers.length <= expected && Array.from(numbers).every(Number.isSafeInteger));
  });
}

function parse(text: string): unknown {
  if (text.length > MAX_CHARACTERS)
    throw new RangeError(`This tape is too large: it has over ${MAX_CHARACTERS} characters`);
  try {
    // Trimming takes a byte-order mark too.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new TypeError(`This tape is cut off, or is no JSON: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function listIn(tape: Record<string, unknown>, name: string, limit: number): unknown[] {
  const list = tape[name];
  expect(name, Array.isArray(list));
  if (list.length > limit)
    throw new RangeError(
      `This tape is too large: it has ${list.length} ${name}, and the limit is ${limit}`,
    );
  // With any holes filled, so that no check can skip one.
  return Array.from(list);
}

function expect(part: string, sound: boolean): asserts sound {
  if (!sound) throw new TypeError(`This tape is damaged, at "${part}"`);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isKind(kind: unknown): boolean {
  if (!isPlainObject(kind) || typeof kind.type !== 'string') return false;
  // A plugin may emit events of its own.
  if (!Object.hasOwn(FIELDS, kind.type)) return true;
  if (kind.type === 'held' && typeof (kind.pad === undefined ? kind.value : kind.pad) !== 'number')
    return false;
  return Object.entries(FIELDS[kind.type] as object).every(
    ([field, type]) => typeof kind[field] === type,
  );
}

function isObjectText(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return isPlainObject(value) && !Object.hasOwn(value, '__proto__');
  } catch {
    return false;
  }
}
