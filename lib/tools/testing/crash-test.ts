// A crash's test may pass only if its replay came to the crash, and got past it.
import { errorOf } from '../../helpers/task.ts';
import type { Finding } from '../tape/drift.ts';
import type { Tape, TapeCrash } from '../tape/format.ts';

type Doubt = Pick<Finding, 'frame' | 'words'> & { readonly kind: keyof typeof CAUSES };

const CAUSES = {
  shared:
    'The likely cause is a change to the rules since the recording, or something that no tape holds, such as the clock.',
  locals:
    'The likely cause is a change since the recording, such as a tuned speed, or something that no tape holds, such as the clock.',
  random:
    'The likely cause is a change since the recording, or code that the test leaves out, such as a sound that varies its pitch. ' +
    'For this tape, give the test a stand-in that calls Math.random as often. ' +
    'For later tapes, have the sound use its own `const { random } = Math`, at the top of its module.',
  unchecked:
    'The replay lacks what was omitted, so nothing shows that it went the same way from there.',
};

const shown = ({ name, message }: Pick<TapeCrash, 'name' | 'message'>): string =>
  message ? `${name}: ${message.replace(/\.$/, '')}` : name;

/** What the recording threw, as a sentence. */
const recordedCrash = ({ length }: Tape, error: TapeCrash): string =>
  `The recording crashed on frame ${length} with ${shown(error)}.`;

/** Throws if the tape is of a crash that no replay can come to. */
export function checkReplayable({ error, end, length, stopped }: Tape): void {
  if (end === 'crash after full')
    throw new Error(
      `The game crashed, but the crash is not on the tape, which was full after frame ${length}: ${stopped}`,
    );
  if (error?.byPlugin)
    throw new Error(
      `The crash after frame ${length} was a plugin's, which a replay cannot run: ${shown(error)}. Test that plugin with simulate().`,
    );
}

/** The first drift and its likely cause, as sentences. */
export function explain([first]: readonly Doubt[]): string {
  return first ? ` On frame ${first.frame}, ${first.words}. ${CAUSES[first.kind]}` : '';
}

/** Returns what the replay threw on `frame`, or if that is not the recorded crash, an error that tells of both. */
export function compareCrash(
  tape: Tape,
  thrown: unknown,
  frame: number,
  findings: readonly Finding[],
): unknown {
  const error = errorOf(thrown);
  // Messages are not compared, as a minifier changes them, and each browser has its own.
  if (!tape.error || (frame === tape.length && error.name === tape.error.name)) return thrown;
  return new Error(
    `The replay crashed on frame ${frame} with ${shown(error)}. ${recordedCrash(tape, tape.error)} It may be the same bug, or another.${explain(findings)}`,
    { cause: thrown },
  );
}

/** Throws if a replay that did not crash may only have gone another way. `isUnchecked` is true if a secret ended the checks. */
export function checkCameToCrash(
  tape: Tape,
  findings: readonly Finding[],
  isUnchecked: boolean,
  driftFrom: number,
): void {
  if (!tape.error) return;
  const doubts: Doubt[] = [...findings];
  if (isUnchecked)
    doubts.push({
      kind: 'unchecked',
      frame: tape.checked,
      words: "the tape's checks end, as an omitted text or result reached the game",
    });
  const [first] = doubts.sort((a, b) => a.frame - b.frame);
  if (!first || first.frame >= driftFrom) return;
  throw new Error(
    `The replay did not crash, but it may have gone another way, and missed the bug. ${recordedCrash(tape, tape.error)}${explain(doubts)} ` +
      `If you saw this test fail with that error, and your fix is what changed the game, all is well: pass driftFrom: ${first.frame} to replay().`,
  );
}
