// What `dev` makes of a tape, and of how its replay went.
import type { Fields } from '../../../data/data.ts';
import type { Finding } from '../../tape/drift.ts';
import type { Tape } from '../../tape/format.ts';
import { readTape } from '../../tape/read.ts';
import { crashTextOf } from '../crash.ts';
import type { Playthrough } from '../playthrough.ts';
import type { Notify } from '../state.ts';

const fieldsOn = ({ shared }: Tape): string[] => Object.keys(JSON.parse(shared) as Fields);

/** Returns a file's tape, or why the game that recorded `own` cannot play it, as far as shows unplayed. */
export function readOpened(text: string, own: Tape): Tape | string {
  try {
    const tape = readTape(text);
    const [theirs, ours] = [fieldsOn(tape), fieldsOn(own)];
    if (!theirs.length || theirs.some((key) => ours.includes(key))) return tape;
    return `It is another game's. Its shared has ${theirs.slice(0, 5).join(', ')}, and this game's has none of those`;
  } catch (error) {
    // The rest is advice for a caller.
    return (error as Error).message.replace(/(?<=no tape):.*/s, '');
  }
}

export const refusalOf = (name: string, reason?: string): string =>
  `${name} was not opened. ${reason}. Your own tape is as it was.`;

/**
 * Why the replay of an opened tape shows it to be another game's. One that starts as this game does,
 * and goes wrong later, is taken for another version's, which is worth seeing up to there.
 */
export function failureOf(tape: Tape, own: Tape, replay: Playthrough): string | undefined {
  const crash = replay.crash();
  const frame = replay.recorder.frames();
  const isOnTape = tape.end === 'crash' && !tape.error?.byPlugin && frame === tape.length;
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
  // It names no edit to undo, as the last one may itself be an undo, or come after the one that matters.
  edit: 'The code has probably changed since these frames were played.',
  version: 'The tape is probably from another version of the game.',
  state:
    "The game probably reads something that going back does not reset, such as a module's variable, the clock, or a Set in shared.",
};

const MUTED_SOUND = 'Or a sound calls Math.random only when it is not muted.';

function sentenceOf({ kind, field, frame, words }: Finding): string {
  if (kind === 'random') return `On frame ${frame}, ${words}.`;
  const subject = kind === 'shared' ? `shared.${field}` : `The local ${field}`;
  return `${subject} differed from the recording by frame ${frame}.`;
}

/** Nearly every edit changes your own tape's locals or random calls, so those are no news. */
function driftOf(replay: Playthrough, cause: keyof typeof CAUSES): string | undefined {
  const all = replay.player()?.drifts() ?? [];
  const drifts = all.filter(({ kind }) => kind === 'shared' || cause === 'version');
  if (!drifts.length) return undefined;
  const hasRandom = drifts.some(({ kind }) => kind === 'random');
  return [...drifts.map(sentenceOf), CAUSES[cause], ...(hasRandom ? [MUTED_SOUND] : [])].join(' ');
}

/** What there is to say at the end of a crash's tape, if the replay came there and did not throw. */
function missedCrashOf({ end, error, length }: Tape, replay: Playthrough): string | undefined {
  if (replay.crash() || replay.recorder.frames() < length) return undefined;
  const thrown = error ? `\n${crashTextOf(error)}` : '';
  if (end === 'crash after full')
    return `The tape was full here. The game crashed later, which no replay can show.${thrown}`;
  if (error?.byPlugin)
    return `The recording ends here with a plugin's crash. A replay calls no plugin, so it cannot show that.${thrown}`;
  if (end === 'crash') return `The recording crashed here, and the replay did not.${thrown}`;
}

/** Tells how a replay went, or of a load's `failure`. Returns whether it parted from its recording. */
export function reportReplay(
  notify: Notify,
  tape: Tape,
  replay: Playthrough,
  cause: keyof typeof CAUSES,
  failure?: string,
): boolean {
  const difference = failure || replay.crash() ? undefined : replay.player()?.difference();
  notify('drift', driftOf(replay, cause));
  if (failure) notify('replay', `${failure}. Your place comes back once it has loaded.`);
  else if (difference) notify('replay', `${difference}. ${CAUSES[cause]}`);
  else notify('replay', cause === 'version' ? missedCrashOf(tape, replay) : undefined);
  return !!difference;
}
