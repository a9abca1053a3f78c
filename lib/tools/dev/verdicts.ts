// What `dev` makes of a tape, and of how its replay went.
import type { Fields } from '../../data/data.ts';
import type { Tape } from '../tape/format.ts';
import { readTape } from '../tape/read.ts';
import type { Playthrough } from './playthrough.ts';
import type { Notify } from './state.ts';

const fieldsOn = ({ shared }: Tape): string[] => Object.keys(JSON.parse(shared) as Fields);

/** Returns a file's tape, or why the game that recorded `own` cannot play it, as far as shows unplayed. */
export function readOpened(text: string, own: Tape): Tape | string {
  try {
    const tape = readTape(text);
    const [theirs, ours] = [fieldsOn(tape), fieldsOn(own)];
    if (!theirs.length || theirs.some((key) => ours.includes(key))) return tape;
    return `It is another game's. Its shared has ${theirs.slice(0, 5).join(', ')}, and this game's has none of those`;
  } catch (error) {
    // The rest is advice for a caller, or the parser's quote of what may be a picture's bytes.
    return (error as Error).message.replace(/(?<=no tape|no JSON):.*/s, '');
  }
}

/**
 * Why the replay of an opened tape shows it to be another game's. One that starts as this game does,
 * and goes wrong later, is taken for another version's, which is worth seeing up to there.
 */
export function failureOf(tape: Tape, own: Tape, replay: Playthrough): string | undefined {
  const crash = replay.crash();
  const frame = replay.recorder.frames();
  const isOnTape = tape.end === 'crash' && frame === tape.length;
  const hasSameFields =
    fieldsOn(own).length && fieldsOn(tape).sort().join() === fieldsOn(own).sort().join();
  if (crash && (isOnTape || (hasSameFields && frame > 1))) return undefined;
  if (crash)
    return `The replay threw on frame ${frame}, and the recording did not: ${String(crash.error)}`;
  if (!hasSameFields || frame <= (tape.stacks[1]?.[0] ?? 0)) return replay.player()?.difference();
}

/** Where a reload goes on. A tape that ends on a failed load stops short of that, as it may work now. */
export function lastLiveFrame({ loads, stacks, length }: Tape): number {
  const lastChange = stacks.at(-1)?.[0] ?? 0;
  let frame = length;
  for (const last of new Map(loads.map((load) => [load.name, load])).values()) {
    if (last.error !== undefined && last.frame !== undefined && last.frame >= lastChange)
      frame = Math.min(frame, last.frame);
  }
  return frame;
}

/** The likeliest causes of a replay that is not as its recording was. */
const CAUSES = {
  edit: 'Your last edit is the likeliest cause. Undo it to get the recorded game back.',
  version: 'The tape is probably from another version of the game.',
  state:
    "The game probably reads something that going back does not reset, such as a module's variable, the clock, or a Set in shared.",
};

/** Tells how a replay went, or of a load's `failure`. Returns whether it parted from its recording. */
export function reportReplay(
  notify: Notify,
  replay: Playthrough,
  cause: keyof typeof CAUSES,
  failure?: string,
): boolean {
  const difference = failure || replay.crash() ? undefined : replay.player()?.difference();
  const drift = replay
    .player()
    ?.drifts()
    .find(({ kind }) => kind === 'shared');
  const drifted =
    drift && `shared.${drift.field} differed from the recording by frame ${drift.frame}`;
  notify('drift', drifted && `${drifted}. ${CAUSES[cause]}`);
  if (failure) notify('replay', `${failure}. Your place comes back once it has loaded.`);
  else notify('replay', difference && `${difference}. ${CAUSES[cause]}`);
  return !!difference;
}
