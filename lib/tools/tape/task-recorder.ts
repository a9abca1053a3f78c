import { errorOf, outcomeOf } from '../../helpers/task.ts';
import type { Loop } from '../../loop.ts';
import { fromTapeError, OMITTED, toTapeError, withoutQueries } from './failures.ts';
import type { TapeRun, TapeTask } from './format.ts';
import { pack } from './packing.ts';
import { createRandom, withRandom } from './random.ts';
import type { Room } from './room.ts';
import { addTool } from './tools.ts';

interface TaskLog {
  readonly seed: number;
  readonly omit: readonly string[];
  readonly frames: () => number;
  readonly room: Room;
  /** The game is about to get something that the tape omits. */
  readonly onOmitted: () => void;
  /** The game is about to get this result of a load's task. */
  readonly onLoaded: (result: unknown) => void;
}

/** Far from the streams of the loads, which count down from -1. */
const FIRST_TASK_STREAM = -(2 ** 30);

/** Adds a tool that notes when each task ends, and how. */
export function addTaskRecorder<S>(loop: Loop<S>, log: TaskLog) {
  const { seed, omit, frames, room, onOmitted, onLoaded } = log;
  const loads: TapeRun[] = [];
  const tasks: TapeTask[] = [];
  let loadStream = -1;
  let taskStream = FIRST_TASK_STREAM;

  function begin<T extends TapeRun<unknown>>(list: T[], entry: T): (end: Partial<T>) => void {
    room.keep(list, entry);
    return (outcome) => {
      const end = { frame: frames(), ...outcome };
      if (!loop.life.isEnding() && room.fits(end)) Object.assign(entry, end);
    };
  }

  function followLoad(name: string, result: Promise<unknown>): Promise<unknown> {
    const end = begin(loads, { name });
    result.then(
      (value) => {
        onLoaded(value);
        end({});
      },
      (reason) =>
        end({ error: omit.includes(name) ? OMITTED : withoutQueries(errorOf(reason).message) }),
    );
    return result;
  }

  /** The game gets the outcome as the tape has it, unless the tape omits it. */
  function followTask(name: string, result: Promise<unknown>): Promise<unknown> {
    const end = begin(tasks, { name });
    const omitted = omit.includes(name);
    const outcome = result.then(
      (returned) => {
        const { value, error } = outcomeOf(name, returned);
        if (error) throw error;
        return value;
      },
      (reason) => {
        throw omitted ? reason : fromTapeError(toTapeError(errorOf(reason)));
      },
    );
    // On the promise that the game waits for, so that no frame can come between the two.
    outcome.then(
      (value) => {
        if (omitted) onOmitted();
        if (omitted || value === undefined) return end({});
        const [json, sparse] = pack(value);
        end({ value: json, ...(sparse && { sparse }) });
      },
      (error: Error) => {
        if (omitted) onOmitted();
        end({ error: toTapeError(omitted ? new Error(OMITTED) : error) });
      },
    );
    return outcome;
  }

  addTool(loop, (earlier) => ({
    task(task, start) {
      // With random numbers of its own, so that a task and its stand-in leave the frame the same ones.
      const stream = task.acts ? taskStream-- : loadStream--;
      const seeded = (): Promise<unknown> => withRandom(createRandom(seed, stream), start);
      const result = earlier.task?.(task, seeded) ?? seeded();
      return (task.acts ? followTask : followLoad)(task.name, result);
    },
  }));
  return { loads, tasks };
}
