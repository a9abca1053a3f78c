import { isPlainObject, type Fields } from '../../data/data.ts';
import { expect, expectLength, followLines, isCount, listIn } from './checks.ts';
import { editsIn } from './edits.ts';
import { fromFormat1 } from './format-1.ts';
import { FORMAT, MAX_ENTRIES, MAX_FRAMES, MAX_KINDS, type Tape, type TapeTimes } from './format.ts';
import { linesIn } from './inputs.ts';
import { isKind, numbersOf } from './kinds.ts';
import { unpack } from './packing.ts';
import { checkLength, parse, tooLarge, unlessDamaged } from './parse.ts';
import { isWhole } from './times.ts';

/** Checks a tape, or its JSON as text or bytes, and says what is wrong with one that cannot be played. */
export function readTape(source: unknown): Tape {
  const stored = open(source);
  if (!isPlainObject(stored) || stored.scenelet !== 'tape')
    throw new TypeError('This is no tape: pass what tape() returned, or its JSON text');
  const { format, length, width, height } = stored;
  if (isCount(format) && format > FORMAT) {
    throw new RangeError(
      `This tape is of format ${format}, and this scenelet reads up to ${FORMAT}: update scenelet`,
    );
  }
  expect('format', isCount(format) && format > 0);
  expect('length', isCount(length));
  if (length > MAX_FRAMES)
    throw tooLarge(`it has ${length} frames, and the limit is ${MAX_FRAMES}`);
  expect('width', isSide(width));
  expect('height', isSide(height));

  const tape = format === FORMAT ? stored : fromFormat1(stored, length, width);
  checkFrames(tape, length);
  checkOtherParts(tape, length);
  return tape as unknown as Tape;
}

function open(source: unknown): unknown {
  const isBytes = ArrayBuffer.isView(source) || source instanceof ArrayBuffer;
  if (!isBytes && typeof source !== 'string') return source;
  // A character takes up to three bytes.
  if (isBytes) checkLength(source.byteLength / 3);
  const text = isBytes ? new TextDecoder().decode(source) : source;
  checkLength(text.length);
  try {
    // Trimming takes a byte-order mark too.
    return parse(text.trim(), MAX_ENTRIES);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new TypeError('This tape is cut off, or is no JSON in UTF-8', { cause });
  }
}

function checkFrames(tape: Fields, length: number): void {
  const times = listIn(tape, 'times');
  expect('times', times.every(isTimes));
  const timedFrames = times.reduce((sum, [count]) => sum + count, 0);
  expectLength(timedFrames, length);
  if (tape.randomCalls !== undefined)
    expect('randomCalls', listIn(tape, 'randomCalls').every(isTimes));
  const kinds = listIn(tape, 'kinds', MAX_KINDS);
  expect('kinds', kinds.every(isKind));
  const { inputs } = tape;
  expect('inputs', isText(inputs) && (!inputs || inputs.endsWith('\n')));
  checkLength(inputs.length);
  const isLine = followLines(kinds.map((kind) => numbersOf(kind, 1).length));
  let frame = 0;
  for (const text of linesIn(inputs)) {
    const line = unlessDamaged(() => parse(text));
    expect(`inputs after frame ${frame}`, isLine(line) && line[0] > 0 && frame + line[0] <= length);
    frame += line[0];
  }
}

function checkOtherParts(tape: Fields, length: number): void {
  const isFrame = (value: unknown): value is number => isCount(value) && value <= length;

  /** Checks a list whose entries each start with a frame, in order. */
  function checkTimeline(name: string, isSound: (rest: unknown[]) => boolean): void {
    let previous = -1;
    for (const entry of listIn(tape, name)) {
      expect(name, Array.isArray(entry) && isFrame(entry[0]) && isSound(entry.slice(1)));
      const mayShareFrame = name === 'edits' || name === 'lines';
      expect(name, entry[0] > previous || (mayShareFrame && entry[0] === previous));
      previous = entry[0];
    }
  }

  function checkRuns(name: string, isSound: (run: Fields) => boolean): void {
    for (const run of listIn(tape, name)) {
      expect(name, isPlainObject(run) && isText(run.name) && isSound(run));
      expect(name, run.frame === undefined || isFrame(run.frame));
    }
  }

  const shared = unlessDamaged(() => unpack(tape.shared, tape.sparse));
  expect('shared', isPlainObject(shared) && !Object.hasOwn(shared, '__proto__'));
  expect('seed', isCount(tape.seed));
  expect('end', ['open', 'crash', 'full', 'crash after full'].includes(tape.end as string));
  expect('stopped', tape.stopped === undefined || isText(tape.stopped));
  expect('oldRules', isFrame(tape.oldRules));
  expect('oldFingers', tape.oldFingers === undefined || isFrame(tape.oldFingers));
  expect('checked', isFrame(tape.checked));
  expect('rounded', tape.rounded === undefined || typeof tape.rounded === 'boolean');
  expect('omit', listIn(tape, 'omit').every(isText));
  expect('lastChecksums', tape.lastChecksums === undefined || isChecksums(tape.lastChecksums));
  checkTimeline('stacks', (names) => names.every(isText));
  checkTimeline('sizes', (sides) => sides.length === 2 && sides.every(isSide));
  checkTimeline('checksums', ([changed]) => isChecksums(changed));
  if (tape.locals !== undefined) checkTimeline('locals', ([changed]) => isChecksums(changed));
  expect('error', tape.error === undefined || isCrash(tape.error));
  checkTimeline('edits', ([text]) => !!unlessDamaged(() => editsIn(text)));
  if (tape.lines !== undefined)
    checkTimeline('lines', (rest) => rest.length === 3 && Array.from(rest).every(isCount));
  checkRuns('loads', ({ error }) => error === undefined || isText(error));
  checkRuns('tasks', isOutcome);
}

const isText = (value: unknown): value is string => typeof value === 'string';

const isSide = (value: unknown): value is number =>
  typeof value === 'number' && value >= 1 && value < 2 ** 16;

const isChecksums = (value: unknown): boolean =>
  isPlainObject(value) && Object.values(value).every((sum) => sum === null || isCount(sum));

const isCrash = (error: unknown): boolean =>
  isPlainObject(error) && isText(error.name) && isText(error.message ?? '');

function isOutcome({ value, sparse, error }: Fields): boolean {
  if (value !== undefined && unlessDamaged(() => unpack(value, sparse)) === undefined) return false;
  if (error === undefined) return true;
  return isPlainObject(error) && isText(error.name) && isText(error.message);
}

function isTimes(block: unknown): block is TapeTimes {
  const [count, ticks, choices]: unknown[] = Array.isArray(block) ? block : [];
  if (!isCount(count) || !Array.isArray(ticks) || !isText(choices)) return false;
  return isWhole([count, ticks, choices]) && Array.from(ticks).every(isCount);
}
