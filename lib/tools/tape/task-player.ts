import type { Loop } from '../../loop.ts';
import type { TaskRun } from '../../tool.ts';
import { fromTapeError } from './failures.ts';
import type { Tape, TapeRun, TapeTask } from './format.ts';
import { unpack } from './packing.ts';
import { endsWithin, TASK_SECONDS } from './patience.ts';
import { addTool } from './tools.ts';

interface Ending {
  /** How many frames have run when it ends. */
  readonly frame: number;
  /** Waits for the real work, if the replay needs it. */
  readonly prepare?: () => Promise<void>;
  readonly outcome: () => Promise<unknown>;
  /** Its outcome if play goes on before it has ended. */
  readonly liveOutcome: () => Promise<unknown>;
}

interface HeldTask extends Ending {
  readonly task: TaskRun;
  readonly settle: (result: Promise<unknown>) => void;
  /** Resolves once the game has heard how it ended. */
  readonly heard: Promise<void>;
}

/** Returns a function that takes the first entry of a name that has not been taken. */
function takerOf<T extends TapeRun<unknown>>(list: readonly T[]): (name: string) => T | undefined {
  const byName = new Map<string, T[]>();
  for (const entry of list.toReversed()) {
    if (!byName.has(entry.name)) byName.set(entry.name, []);
    byName.get(entry.name)?.push(entry);
  }
  return (name) => byName.get(name)?.pop();
}

/** Holds each task of a replay back until the frame on which it ended in the recording. */
export function addTaskPlayer<S>(loop: Loop<S>, tape: Tape, frames: () => number) {
  const [takeLoad, takeTask] = [takerOf(tape.loads), takerOf(tape.tasks)];
  const held = new Set<HeldTask>();
  let isLive = false;

  function endingOfLoad(name: string, real: Promise<unknown>): Ending {
    // A task that the recording lacks is new code's, and ends at once, or with an earlier try of it.
    const earlier = [...held].find(({ task }) => !task.acts && task.name === name);
    const recorded = takeLoad(name);
    const { frame = Infinity, error }: Partial<TapeRun> = recorded ?? {
      frame: earlier?.frame ?? frames(),
    };
    real.catch(() => {});
    const liveOutcome = (): Promise<unknown> => real;
    return error === undefined
      ? {
          frame,
          prepare: () => succeeded(name, real, !!recorded),
          outcome: liveOutcome,
          liveOutcome,
        }
      : { frame, outcome: () => Promise.reject(new Error(error)), liveOutcome };
  }

  /** `standIn` returns what a test supplies for the task, or else what `otherwise` does. */
  function endingOfTask(
    name: string,
    standIn: (otherwise: () => Promise<unknown>) => Promise<unknown>,
  ): Ending {
    const recorded = takeTask(name);
    const { frame = Infinity, value, error }: Partial<TapeTask> = recorded ?? { frame: frames() };
    const fail = (problem: string): Promise<never> =>
      Promise.reject(new Error(`The task "${name}" ${problem}`));
    async function outcome(): Promise<unknown> {
      if (!recorded) return standIn(() => fail('is not on the tape, and a replay never runs one'));
      if (error) throw fromTapeError(error);
      if (tape.omit.includes(name)) return standIn(async () => {});
      return value && unpack(value, recorded.sparse);
    }
    const liveOutcome = () => (frame <= frames() ? outcome() : fail('was interrupted'));
    return { frame, outcome, liveOutcome };
  }

  addTool(loop, (earlier) => ({
    task(task, begin) {
      const run = (work: typeof begin): Promise<unknown> => earlier.task?.(task, work) ?? work();
      if (isLive) return run(begin);
      const ending = task.acts ? endingOfTask(task.name, run) : endingOfLoad(task.name, run(begin));
      let settle!: HeldTask['settle'];
      const gate = new Promise((resolve) => (settle = resolve));
      // A step longer than the recorder's way from the gate to the game, which so hears first.
      const heard = gate.catch(() => {}).then(() => {});
      held.add({ ...ending, task, settle, heard });
      return gate;
    },
  }));

  const due = (): HeldTask[] => [...held].filter(({ frame }) => frame <= frames());
  /** Whether a task has to end before the next frame. */
  const isDue = (): boolean => held.size > 0 && due().length > 0;

  /** Ends the tasks that are due. Rejects if a load's fails that succeeded in the recording. */
  async function endTasks(): Promise<void> {
    for (const task of due()) {
      await task.prepare?.();
      if (!held.delete(task)) continue;
      task.settle(task.outcome());
      await task.heard;
    }
  }

  /** Hands over to live play: loads go on, and each unfinished `task` fails. Resolves once they have. */
  async function goLive(): Promise<void> {
    isLive = true;
    const unfinished = [...held];
    held.clear();
    for (const { settle, liveOutcome } of unfinished) settle(liveOutcome());
    for (const { task, heard } of unfinished) if (task.acts) await heard;
  }

  return { isDue, endTasks, goLive };
}

async function succeeded(name: string, real: Promise<unknown>, isOnTape: boolean): Promise<void> {
  try {
    if (!(await endsWithin(TASK_SECONDS * 1000, real)))
      throw new Error(`it took over ${TASK_SECONDS} s`);
  } catch (cause) {
    throw new Error(
      isOnTape
        ? `The task "${name}" succeeded in the recording, but not in the replay. ${String(cause)}`
        : `The task "${name}" is new since the recording, and it failed. ${String(cause)}`,
      { cause },
    );
  }
}
