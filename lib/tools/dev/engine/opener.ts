import type { Tape } from '../../tape/format.ts';
import { createLoads } from '../loads.ts';
import type { Notify } from '../state.ts';
import type { Current, TapeInUse } from './current.ts';
import type { Goal, Goals } from './goals.ts';
import { failureOf, readOpened, refusalOf } from './verdicts.ts';

/** What to go back to, if the file with this `name` is refused. */
interface Fallback {
  readonly inUse: TapeInUse;
  readonly goal: Goal;
  readonly name: string;
}

export type Opener = ReturnType<typeof createOpener>;

/** Opens a file's tape in place of yours. Yours is kept until the other has proved to be this game's. */
export function createOpener(current: Current, goals: Goals, notify: Notify) {
  let fallback: Fallback | undefined;

  /** Returns the tape, which is then in use. One that cannot be played only causes a notice. */
  function open(text: string, name: string, hasCrashed: boolean): Tape | undefined {
    const tape = readOpened(text, current.tapeOf(fallback?.inUse ?? current.inUse()));
    if (typeof tape === 'string') {
      notify('file', refusalOf(name, tape));
      return undefined;
    }
    notify('file');
    const wasLive = current.isLive() || hasCrashed;
    current.leaveLive();
    const goal = goals.latest();
    const own = wasLive && goal.mode === 'playing' ? { ...goal, frame: current.length() } : goal;
    fallback = { inUse: current.inUse(), goal: goals.missed() ?? own, ...fallback, name };
    current.use({ tape, source: 'opened', loads: createLoads() });
    return tape;
  }

  /** If the replay of a newly opened tape has gone wrong, your own tape and goal are back. */
  function judge(failure?: string): void {
    if (!fallback) return;
    const misfit = failureOf(current.tape(), current.tapeOf(fallback.inUse), current.game());
    if (misfit || failure) {
      current.use(fallback.inUse);
      goals.set(fallback.goal);
      const reason = misfit && `It is another game's, or another version's. ${misfit}`;
      notify('file', refusalOf(fallback.name, reason ?? failure));
    } else goals.forgetMissed();
    fallback = undefined;
  }

  return { open, judge, fallback: (): Fallback | undefined => fallback };
}
