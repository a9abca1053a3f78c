import { copyOrNothing } from '../data/json.ts';
import { loopOf } from '../link.ts';
import { toolOf, type TaskRun } from '../tool.ts';

/**
 * A function that fetches or makes something, for `load` or `task`. Its `signal` aborts when the
 * loading scene exits, or for `task`, when the game ends.
 */
export type Task<T = unknown> = (signal: AbortSignal) => Promise<T>;

/** The state of the work that `task` started. Its fields change once, between two frames. */
export interface Running<T = unknown> {
  /** `true` until the work has succeeded or failed. */
  readonly busy: boolean;
  /** A copy of what the work returned, once it has. */
  readonly value: T | undefined;
  /** Why the work failed, if it did. */
  readonly error: Error | undefined;
}

/**
 * Starts `work` while the scene keeps running, and returns an object to look at on later frames.
 * Each call starts the work anew, so keep that object. Tests and tapes know the task by `name`.
 *
 * The work outlives its scene, and its `signal` aborts when the game ends. Its result must be JSON
 * or `undefined`, because a replay reads it from the tape.
 *
 * @example
 * top ??= task(ctx, 'top ten', jsonAt<Row[]>('/scores'));
 * draw(ctx, top.value ?? []);
 */
export function task<T>(ctx: CanvasRenderingContext2D, name: string, work: Task<T>): Running<T> {
  CHECK: if (!ctx?.canvas || typeof name !== 'string' || typeof work !== 'function') {
    throw new TypeError(
      "task() needs ctx, a name and a function, such as task(ctx, 'scores', jsonAt(url))",
    );
  }
  const loop = loopOf(ctx);
  const signal = loop?.life.signal ?? new AbortController().signal;
  const run: TaskRun = { name, signal, acts: true };
  const running = { busy: true, value: undefined, error: undefined };
  const begin = async (): Promise<T> => work(run.signal);
  const end = (outcome: Partial<Running>): unknown =>
    Object.assign(running, outcome, { busy: false });

  // A frame never waits, so these run between two of them.
  const started = (loop && toolOf(loop).task?.(run, begin)) ?? begin();
  started.then(
    (result) => end(outcomeOf(name, result)),
    (reason: unknown) => end({ error: errorOf(reason) }),
  );
  return running;
}

/** A copy of a task's result, or the error that it is no JSON. */
export function outcomeOf(name: string, result: unknown): { value?: unknown; error?: Error } {
  const value = copyOrNothing(result);
  if (value !== undefined) return { value };
  return result === undefined
    ? {}
    : { error: new TypeError(`The task "${name}" must return JSON or undefined`) };
}

/** Anything can be thrown, even `undefined`, which would look like success. */
export function errorOf(reason: unknown): Error {
  return reason instanceof Error ? reason : new Error(String(reason), { cause: reason });
}
