import type { Session } from '../core/types.ts';
import type { Scene } from '../scene.ts';
import type { Tape, TapeFrame, TapeLoad, TapeStack } from './format.ts';
import { createDecoder } from './frames.ts';
import { endsWithin, TASK_SECONDS } from './patience.ts';
import { addRecorder, type Recorder } from './recorder.ts';
import { addTool } from './tools.ts';

/** Feeds a tape to a game, frame by frame. */
export interface Player {
  /** Records the replay, and whatever is played after it. */
  readonly recorder: Recorder;
  /** Whether the next frame can run now: there is one, and no task has to end before it. */
  readonly ready: () => boolean;
  /** Ends the tasks that are due. Rejects if one fails that succeeded in the recording. */
  readonly endTasks: () => Promise<void>;
  /** Runs the next frame. */
  readonly step: () => void;
  /** How the replay has parted from the recording, if it has. */
  readonly difference: () => string | undefined;
  /** Whether the tape has run out, or the replay has parted from it. */
  readonly finished: () => boolean;
  /** Lets tasks end in real time again. */
  readonly release: () => void;
}

interface HeldTask {
  readonly name: string;
  /** How many frames have run when it ends. */
  readonly frame: number;
  /** What it failed with in the recording. */
  readonly error?: string;
  readonly real: Promise<unknown>;
  readonly end: (result: Promise<unknown>) => Promise<unknown>;
}

/** Adds a tool that starts the game as `tape` began, and has its tasks end when they did then. */
export function addPlayer<S>(session: Session<S>, factory: () => Scene<S>, tape: Tape): Player {
  const decode = createDecoder(tape.kinds, tape.width);
  const unclaimed = [...tape.loads];
  const held = new Set<HeldTask>();
  /** How many changes of the stack have matched. */
  let matched = 0;

  let released = false;

  function hold(name: string, real: Promise<unknown>): Promise<unknown> {
    const index = unclaimed.findIndex((load) => load.name === name);
    // A task that the recording lacks is new code's, and ends at once, or with an earlier try of it.
    const unrecorded = [...held].find((task) => task.name === name) ?? { frame: recorder.frames() };
    const { frame = Infinity, error }: Partial<TapeLoad> =
      (index < 0 ? undefined : unclaimed.splice(index, 1)[0]) ?? unrecorded;
    real.catch(() => {});
    let settle: (result: Promise<unknown>) => void;
    const gate = new Promise((resolve) => (settle = resolve));
    // Whoever waits on this goes on after the load, which listened first, has its result.
    const end: HeldTask['end'] = (result) => (settle(result), gate.catch(() => {}));
    held.add({ name, frame, error, real, end });
    return gate;
  }

  addTool(session, (earlier) => ({
    _task(task, begin) {
      const real = earlier._task?.(task, begin) ?? begin();
      return released ? real : hold(task._name, real);
    },
  }));
  const recorder = addRecorder(session, factory, tape.seed, tape.shared);

  const due = (): HeldTask[] => [...held].filter(({ frame }) => frame <= recorder.frames());

  async function endTasks(): Promise<void> {
    for (const task of due()) {
      if (task.error === undefined) await succeeded(task);
      held.delete(task);
      await task.end(task.error === undefined ? task.real : Promise.reject(new Error(task.error)));
    }
  }

  function difference(): string | undefined {
    for (;;) {
      const [recorded, replayed] = [tape.stacks[matched], recorder.stacks[matched]];
      const frame = Math.min(recorded?.[0] ?? Infinity, replayed?.[0] ?? Infinity);
      // A recording's last frame may have been cut short by a crash or by `stop()`.
      if (frame > recorder.frames() || (frame === tape.length && !recorded)) return undefined;
      if (JSON.stringify(recorded) !== JSON.stringify(replayed)) {
        const tell = (stack?: TapeStack): string =>
          stack?.[0] === frame
            ? `went to ${namesIn(stack)}`
            : `stayed at ${namesIn(tape.stacks[matched - 1])}`;
        return `The replay parted from its recording on frame ${frame}: the recording ${tell(recorded)}, and the replay ${tell(replayed)}`;
      }
      matched++;
    }
  }

  const finished = (): boolean =>
    recorder.frames() >= tape.length || session._stopping || !!difference();

  return {
    recorder,
    ready: () => !finished() && (!held.size || !due().length),
    endTasks,
    step() {
      const { events, dt } = decode(tape.frames[recorder.frames()] as TapeFrame);
      recorder.play(events, dt);
    },
    difference,
    finished,
    release() {
      released = true;
      for (const task of held) void task.end(task.real);
    },
  };
}

function namesIn(stack?: TapeStack): string {
  return `[${stack?.slice(1).join(', ') ?? ''}]`;
}

async function succeeded({ name, real }: HeldTask): Promise<void> {
  try {
    if (!(await endsWithin(TASK_SECONDS * 1000, real)))
      throw new Error(`it took over ${TASK_SECONDS} s`);
  } catch (cause) {
    throw new Error(
      `The task "${name}" succeeded in the recording, but not in the replay. ${String(cause)}`,
      { cause },
    );
  }
}
