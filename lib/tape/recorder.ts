import { sizeOf } from '../canvas/size.ts';
import { checkScene } from '../core/check.ts';
import type { Fields } from '../core/data.ts';
import { stackOf } from '../core/stack.ts';
import type { Session, Stack } from '../core/types.ts';
import type { Events, Scene } from '../scene.ts';
import { FORMAT, type Tape, type TapeLoad, type TapeStack } from './format.ts';
import { createEncoder, type Encoder } from './frames.ts';
import { entriesOf, topOf } from './inspect.ts';
import { withRandom } from './random.ts';
import { jsonFieldsOf, restoreFields } from './shared.ts';
import { addTool } from './tools.ts';

/** Runs a game so that it can be repeated, and keeps its tape. */
export interface Recorder {
  readonly stack: Stack;
  /** Each change of the stack so far. */
  readonly stacks: readonly TapeStack[];
  /** How many frames have run. */
  readonly frames: () => number;
  readonly end: () => Tape['end'];
  /** Whether the game has quit. */
  readonly hasQuit: () => boolean;
  /** Records one frame of the game, and runs it. */
  readonly play: (events: Events, dt: number) => void;
  readonly tape: () => Tape;
}

/** Adds a tool that starts the game from `factory` and records it. `shared` is a tape's first fields. */
export function addRecorder<S>(
  session: Session<S>,
  factory: () => Scene<S>,
  seed: number,
  shared = '{}',
): Recorder {
  const stack = stackOf(session) as Stack;
  const stacks: TapeStack[] = [];
  const loads: TapeLoad[] = [];
  let start = { ...sizeOf(session._ctx), shared };
  let encoder: Encoder = createEncoder(start.width);
  let frames = 0;
  let end: Tape['end'] = 'open';
  let quit = false;
  let lastTop: object | undefined;

  /** The game's code runs only in here. Each frame has its own numbers, so an edit to one leaves the rest. */
  function seeded(action: () => void): void {
    try {
      withRandom(seed, frames, action);
    } catch (error) {
      if (end === 'open') end = 'crash';
      throw error;
    }
    quit = stack._isOver();
    // A `stop()`, or an exit hook's error, leaves the frame unfinished.
    if ((session._stopping && !quit) || end !== 'open' || topOf(stack) === lastTop) return;
    lastTop = topOf(stack);
    // Only names from `named`, as a bundler may change a function's own.
    stacks.push([frames, ...entriesOf(stack).map(({ _scene }) => _scene._label ?? 'anonymous')]);
  }

  function play(events: Events, dt: number): void {
    if (session._stopping) return;
    const input = encoder.add(events, dt);
    if (!input) end = 'full';
    frames++;
    // The game gets the numbers that the tape has, not finer ones that a replay would lack.
    seeded(() => session._play(input?.events ?? events, input?.dt ?? dt));
  }

  addTool(session, (earlier) => ({
    _start() {
      restoreFields(session._shared as Fields, shared);
      start = { ...sizeOf(session._ctx), shared: jsonFieldsOf(session._shared as Fields) };
      encoder = createEncoder(start.width);
      seeded(() => {
        const first = factory();
        CHECK: checkScene("A factory's result", first);
        stack._follow(first as Scene);
      });
    },
    _frame: (dt) => play(session._poll(dt), dt),
    _task(task, begin) {
      // With random numbers of its own, so that a task and its stand-in leave the frame the same ones.
      const stream = -1 - loads.length;
      const seededTask = (): Promise<unknown> => withRandom(seed, stream, begin);
      const result = earlier._task?.(task, seededTask) ?? seededTask();
      const load: TapeLoad = { name: task._name };
      const ended = (outcome: { error?: string }): void => {
        if (end === 'open') Object.assign(load, { frame: frames }, outcome);
      };
      if (end === 'open') loads.push(load);
      result.then(
        () => ended({}),
        (error: unknown) =>
          ended({ error: error instanceof Error ? error.message : String(error) }),
      );
      return result;
    },
  }));

  return {
    stack,
    stacks,
    frames: () => frames,
    end: () => end,
    hasQuit: () => quit,
    play,
    tape: () =>
      structuredClone({
        scenelet: 'tape',
        format: FORMAT,
        seed,
        ...start,
        end,
        length: encoder.frames.length,
        kinds: encoder.kinds,
        loads,
        stacks,
        frames: encoder.frames,
      }),
  };
}
