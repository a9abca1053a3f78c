import { agree, LIVE } from './checksums.ts';
import type { TapeChecksums } from './format.ts';

/** Where a replay was first found to differ from its recording. */
export interface Drift {
  /** The frame on which it was noticed, which may be about a second after the change. */
  readonly frame: number;
  /**
   * What differed: a field of `shared`, a scene's local such as `'level.score'`, or `'Math.random'`,
   * for its number of calls in that frame.
   */
  readonly field: string;
}

/** A drift with its kind, and with what differed in words, such as `shared.gold differed`. */
export interface Finding extends Drift {
  readonly kind: 'shared' | 'locals' | 'random';
  readonly words: string;
}

type Checksum = number | null | undefined;

/** Compares a field's latest checksums. Each is `undefined` if that game has never had the field. */
type Differs = (field: string, recorded: Checksum, replayed: Checksum) => boolean;

/** Returns the first difference between two games' checksums, up to frame `until`. */
export function findDrift(
  recorded: readonly TapeChecksums[],
  replayed: readonly TapeChecksums[],
  until: number,
  differs: Differs,
): Drift | undefined {
  const theirs = new Map<string, number | null>();
  const ours = new Map<string, number | null>();
  const [theirChanges, ourChanges] = [new Map(recorded), new Map(replayed)];
  const frames = [...theirChanges.keys(), ...ourChanges.keys()].filter((frame) => frame <= until);
  for (const frame of frames.sort((a, b) => a - b)) {
    const [theirChange = {}, ourChange = {}] = [theirChanges.get(frame), ourChanges.get(frame)];
    for (const [field, checksum] of Object.entries(theirChange)) theirs.set(field, checksum);
    for (const [field, checksum] of Object.entries(ourChange)) ours.set(field, checksum);
    const field = [...Object.keys(theirChange), ...Object.keys(ourChange)].find((each) =>
      differs(each, theirs.get(each), ours.get(each)),
    );
    if (field !== undefined) return { frame, field };
  }
}

/** `supplied` are the fields that the replay began with: one of those that the recording never had is new code's. */
export function inShared(supplied: ReadonlySet<string>, rounded: boolean): Differs {
  return (field, recorded, replayed) =>
    !(recorded === undefined && supplied.has(field)) &&
    !agree(recorded ?? null, replayed ?? null, rounded);
}

/** Only what both games have and can read is compared, so that a local may be added or renamed. */
export const inLocals: Differs = (_key, recorded, replayed) =>
  (recorded ?? LIVE) !== LIVE &&
  (replayed ?? LIVE) !== LIVE &&
  !agree(recorded ?? null, replayed ?? null, true);
