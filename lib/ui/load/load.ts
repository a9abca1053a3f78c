import type { Task } from '../../helpers/task.ts';
import { pressed } from '../../input/queries.ts';
import type { Next, Scene } from '../../scene.ts';
import { withLifecycle } from '../../stack/hooks.ts';
import { LEAVE } from '../../stack/moves.ts';
import { SCENE_LEFT } from '../../stack/scope.ts';
import type { Lifecycle, Scope, StackEntry } from '../../stack/types.ts';
import { toolOf } from '../../tool.ts';
import { describeLoading, drawLoadingScreen, type LoadStatus } from './screen.ts';

/** A task that has taken this many seconds is named, and can be tried again. */
const SLOW_SECONDS = 8;

/** The results of a load's tasks, under the same names. */
export type Assets<T> = { -readonly [K in keyof T]: T[K] extends Task<infer A> ? A : never };

/** What `load` takes besides its tasks. */
export interface LoadOptions<S = unknown> {
  /** Draws the loading screen on every frame, in place of the default one. */
  draw?: (ctx: CanvasRenderingContext2D, status: LoadStatus, shared: S) => void;
}

/** `[]` makes a list a tuple, so that each asset keeps its own type. */
export type Tasks = Record<string, Task> | readonly Task[] | [];

/**
 * Returns a scene that shows a progress bar while `tasks` run. It then calls `next` with their
 * results, under the same names, and goes to the scene that `next` returns.
 *
 * A task that fails or takes too long is shown by name, and any press tries it again.
 *
 * @example
 * const url = new URL('./ship.png', import.meta.url);
 * run(load({ ship: imageAt(url) }, ({ ship }) => play(ship)));
 */
export function load<T extends Tasks, S = unknown>(
  tasks: T,
  next: (assets: Assets<T>, shared: NoInfer<S>) => Next<NoInfer<S>>,
  options?: LoadOptions<NoInfer<S>>,
): Scene<S>;
/**
 * Returns a scene that shows a progress bar while `tasks` run, and then goes to the scene that
 * `next` returns. This form takes the type of `shared` from that scene, as is needed directly
 * inside `run(…)`.
 *
 * @example
 * const url = new URL('./ship.png', import.meta.url);
 * run(load({ ship: imageAt(url) }, ({ ship }) => play(ship)), { shared: { best: 0 } });
 */
export function load<T extends Tasks, S>(
  tasks: T,
  next: (assets: Assets<T>, shared: NoInfer<S>) => Next<S>,
  options?: LoadOptions<NoInfer<S>>,
): Scene<S>;
export function load<T extends Tasks, S>(
  tasks: T,
  next: (assets: Assets<T>, shared: S) => Next<S>,
  { draw = drawLoadingScreen }: LoadOptions<S> = {},
): Scene<S> {
  const byName = tasks as Record<string, Task>;
  const names = Object.keys(tasks);
  CHECK: for (const name of names) {
    if (typeof byName[name] !== 'function')
      throw new TypeError(`load() needs a function for "${name}", such as () => fetch(url)`);
  }
  let current: Scene<S> | undefined;

  /** Starts every task, each time that it enters. A test may call the scene by itself, and then it has no scope. */
  function begin(scope?: Scope<S>): Lifecycle {
    const tool = scope && toolOf(scope.entry.stack.loop);
    const leaving = new AbortController();
    const { signal } = leaving;
    /** Each takes its task's place, so their order does not depend on which arrives first. */
    const assets = (Array.isArray(tasks) ? [] : { ...byName }) as Record<string, unknown>;
    /** By name, the latest try of each task that has not succeeded. */
    const tries = new Map<string, { seconds: number; failure?: LoadStatus['failures'][number] }>();
    let finished = false;

    // An earlier try that is only slow goes on, so that pressing keys cannot hold up a large download.
    function start(name: string): void {
      const attempt = async () => byName[name]?.(signal);
      const latest: NonNullable<ReturnType<typeof tries.get>> = { seconds: 0 };
      tries.set(name, latest);
      (tool?.task?.({ name, signal }, attempt) ?? attempt()).then(
        (asset) => tries.delete(name) && (assets[name] = asset),
        (error: unknown) => (latest.failure = { name, error }),
      );
    }
    const failures = (): LoadStatus['failures'] =>
      [...tries.values()].flatMap(({ failure }) => failure ?? []);

    current = (ctx, events, dt, shared) => {
      if (finished) return LEAVE;
      if (pressed(events)) for (const { name } of failures()) start(name);
      for (const [name, latest] of tries) {
        if ((latest.seconds += dt) > SLOW_SECONDS)
          latest.failure ??= { name, error: new Error('no answer yet'), slow: true };
      }
      finished = !tries.size;
      const progress = finished ? 1 : 1 - tries.size / names.length;
      const status = { progress, failures: failures() };
      describeLoading(ctx, status);
      draw(ctx, status, shared);
      if (finished) return next(assets as Assets<T>, shared) || LEAVE;
    };
    names.forEach(start);
    const isBusy = (): boolean => !finished && !signal.aborted && !failures().length;
    tool?.loading?.(scope?.entry as StackEntry, isBusy);
    return { exit: () => leaving.abort(SCENE_LEFT) };
  }

  return withLifecycle<S>((...frame) => {
    if (!current) begin();
    return current?.(...frame);
  }, begin);
}
