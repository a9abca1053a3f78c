// Compares a replay with its tape, as it runs.
import type { Fields } from '../../data/data.ts';
import { findDrift, inLocals, inShared, type Drift, type Finding } from './drift.ts';
import type { Tape, TapeStack } from './format.ts';
import type { Recorder } from './recorder.ts';
import { fieldsOf } from './shared.ts';
import { ticksIn } from './times.ts';

const namesIn = (stack?: TapeStack): string => `[${stack?.slice(1).join(', ') ?? ''}]`;

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

/** `recorder` is the replay's own, and `shared` has yet to get the tape's fields. */
export function createComparison(tape: Tape, recorder: Recorder, shared: Fields) {
  const recorded = JSON.parse(tape.shared) as Fields;
  const supplied = fieldsOf(shared).flatMap(([key]) => (Object.hasOwn(recorded, key) ? [] : key));
  const differsInShared = inShared(new Set(supplied), tape.rounded ?? false);
  const randomCalls = ticksIn(tape.randomCalls ?? []);
  let matchedStacks = 0;
  /** The first edit that had no place in `shared`. */
  let misfit: Drift | undefined;
  let driftAtEnd: Drift | undefined;
  let inRandom: Finding | undefined;

  function compareRandom(frame: number): void {
    const [theirs, ours] = [randomCalls.next().value, recorder.randomCalls()];
    if (theirs === undefined || theirs === ours) return;
    // The recording's last frame may have been cut short by its crash.
    if (frame === tape.length && tape.end === 'crash' && ours > theirs) return;
    const words = `Math.random was called ${times(ours)}, and in the recording ${times(theirs)}`;
    inRandom ??= { kind: 'random', field: 'Math.random', frame, words };
  }

  /** After the last frame, looks at every field. */
  function compareEnd(frame: number): void {
    const theirs = tape.lastChecksums;
    const ours = theirs && recorder.lastChecksums();
    if (theirs && ours)
      driftAtEnd = findDrift([[frame, theirs]], [[frame, ours]], frame, differsInShared);
  }

  return {
    /** Call it after the start, and after each frame. */
    compareFrame(): void {
      const frame = recorder.frames();
      compareRandom(frame);
      if (frame === tape.length) compareEnd(frame);
    },
    onMisfit: (drift: Drift): void => void (misfit ??= drift),

    /** How the replay has parted from the recording, if it has. */
    difference: (): string | undefined => {
      for (; ; matchedStacks++) {
        const [theirs, ours] = [tape.stacks[matchedStacks], recorder.stacks[matchedStacks]];
        const frame = Math.min(theirs?.[0] ?? Infinity, ours?.[0] ?? Infinity);
        // A recording's last frame may have been cut short by a crash or by `stop()`.
        if (frame > recorder.frames() || (frame === tape.length && !theirs)) return undefined;
        if (JSON.stringify(theirs) === JSON.stringify(ours)) continue;
        const before = namesIn(tape.stacks[matchedStacks - 1]);
        const tell = (stack?: TapeStack): string =>
          stack?.[0] === frame ? `went to ${namesIn(stack)}` : `stayed at ${before}`;
        return `The replay parted from its recording on frame ${frame}: the recording ${tell(theirs)}, and the replay ${tell(ours)}`;
      }
    },

    /** The first drift of each kind in the first `frames`, earliest first. */
    findings(frames: number): Finding[] {
      // Checksums are taken just before a frame, so the next frame's have yet to be.
      const until = Math.min(frames, tape.checked) - 1;
      const found = findDrift(tape.checksums, recorder.checksums, until, differsInShared);
      const [field] = earliestFirst([found ?? driftAtEnd, misfit]);
      const local = findDrift(tape.locals ?? [], recorder.locals, until, inLocals);
      return earliestFirst<Finding>([
        field && { ...field, kind: 'shared', words: `shared.${field.field} differed` },
        local && { ...local, kind: 'locals', words: `the local ${local.field} differed` },
        inRandom,
      ]);
    },
  };
}

function earliestFirst<T extends Drift>(drifts: (T | undefined)[]): T[] {
  return drifts.filter((drift) => drift !== undefined).sort((a, b) => a.frame - b.frame);
}
