import type { Events, Next, Scene } from '../scene.ts';
import { withLifecycle } from '../stack/hooks.ts';
import { LEAVE, move, push } from '../stack/moves.ts';
import type { SceneWithTraits, Scope } from '../stack/types.ts';
import { leadsTo } from '../traits.ts';

/** One frame, as a bare `yield` in a script returns it. */
export interface Frame {
  /** The context to draw on. */
  readonly ctx: CanvasRenderingContext2D;
  /** This frame's input. */
  readonly events: Events;
  /** The time since the last frame, in seconds. */
  readonly dt: number;
}

/** A script's body, or a part of one to run with `yield*`. */
export type Script<S = unknown, R = Next<S>> = Generator<Next<S>, R, Frame>;

/** An exit ends this many `finally` blocks that yield, so that a loop of them cannot hang it. */
const MAX_FINALLIES = 64;

/**
 * Makes a scene from a generator function, which keeps its place between frames. A bare `yield`
 * waits for a frame. `yield push(scene)` covers the script until that scene pops. `return next`
 * goes to the next scene.
 *
 * A script that ends with no next scene pops. At the bottom of the stack, it quits the game.
 *
 * @example
 * return script(function* () {
 *   while (true) {
 *     const { ctx, events } = yield;
 *     clear(ctx);
 *     if (pressed(events)) return play();
 *   }
 * });
 */
export function script<S = unknown>(body: (shared: NoInfer<S>) => Script<NoInfer<S>>): Scene<S> {
  let running: Script<S> | undefined;
  /** Whether the body stands at a bare `yield`. */
  let wantsFrame = false;
  let home: Scope<S> | undefined;

  /** Runs the body's `finally` blocks, and has the next frame start it again. */
  function rewind(): void {
    const ending = running;
    running = undefined;
    wantsFrame = false;
    // A `finally` that yields gets no more frames, but those around it must still run.
    for (let left = MAX_FINALLIES; ending && left; left--) {
      if (ending.return().done) break;
    }
  }

  const scene: Scene<S> = withLifecycle<S>(
    (ctx, events, dt, shared) => {
      running ??= body(shared);
      CHECK: if (!running?.[Symbol.iterator]) {
        running = undefined;
        throw new TypeError('script() needs a function*, and it cannot be async: use load()');
      }
      const frame = { ctx, events, dt };
      let step = running.next(frame);
      // At the start and after a move, that only brought it to a `yield`: this frame is still unused.
      if (!wantsFrame && !step.done && !step.value) step = running.next(frame);
      const next = step.value;
      CHECK: if (next && typeof next !== 'function')
        throw new TypeError(
          `script() needs a scene, not ${String(next)}. wait() and ask() take yield*`,
        );
      wantsFrame = !next;
      if (step.done && leadsTo(next, scene)) rewind();
      else if (step.done && home) home.isDone = true;
      return next || (step.done ? LEAVE : undefined);
    },
    (scope) => {
      home = scope;
      return { exit: rewind };
    },
  );
  return scene;
}

/**
 * In a script, waits for `seconds` of game time, to the nearest frame and for at least one.
 * `each` is called on every frame, with `t` rising to 1.
 *
 * @example
 * yield* wait(2, (t, { ctx }) => text(ctx, 'Ready', 800 * t, 300));
 */
export function* wait(
  seconds: number,
  each?: (t: number, frame: Frame) => void,
): Generator<void, void, Frame> {
  CHECK: if (!(seconds >= 0))
    throw new RangeError(`wait() needs seconds of 0 or more, not ${seconds}`);
  for (let elapsed = 0, t = 0; t < 1;) {
    const frame = yield;
    elapsed += frame.dt;
    t = elapsed + frame.dt / 2 < seconds ? elapsed / seconds : 1;
    each?.(t, frame);
  }
}

/**
 * In a script, shows a dialog and returns its answer. It pushes the scene that
 * `dialog(answer, ...args)` makes. When that scene, or one above it, returns `answer(value)`, `ask`
 * returns the value. After a plain `pop()` it returns `undefined`.
 *
 * @example
 * const sure = yield* ask(confirm, 'Really quit?');
 */
export function* ask<T, S, A extends unknown[]>(
  dialog: (answer: (value: T) => Scene, ...args: A) => Scene<S>,
  ...args: A
): Script<S, T | undefined> {
  let result: T | undefined;

  let asker: Scene<S> | undefined;

  const answer = (value: T): Scene =>
    move<unknown>('answer', undefined, (stack) => {
      result = value;
      // Returning a covered scene pops back to it, also out of a nest.
      stack.follow(asker as Scene);
    });

  const opening: SceneWithTraits<S> = push(dialog(answer, ...args));
  yield move<S>(`${opening._label}`, opening._target, (stack) => {
    asker = stack.entries.at(-1)?.scene;
    stack.follow(opening);
  });
  return result;
}
