import { clear, sizeOf, text } from '../draw.ts';
import { SCENE_LEFT, withLifecycle } from '../flow/lifecycle.ts';
import { leave } from '../flow/moves.ts';
import type { Host } from '../flow/types.ts';
import { pressed } from '../input/queries.ts';
import type { Next, Scene } from '../scene.ts';
import { ACCENT, BACKDROP, fillBox, PANEL } from './theme.ts';

/** Fetches or makes one asset. `signal` aborts when the loading scene exits. */
export type Task<T = unknown> = (signal: AbortSignal) => Promise<T>;

/** What `tasks` give, under the same names. */
export type Assets<T> = { -readonly [K in keyof T]: T[K] extends Task<infer A> ? A : never };

export interface LoadStatus {
  /** The share of the tasks that have succeeded, from 0 to 1. */
  readonly progress: number;
  readonly failures: readonly { readonly name: string; readonly error: unknown }[];
}

export interface LoadOptions<S = unknown> {
  /** Takes the place of the default screen. */
  draw?: (ctx: CanvasRenderingContext2D, status: LoadStatus, shared: S) => void;
}

/** `[]` makes a list a tuple, so that each asset keeps its own type. */
type Tasks = Record<string, Task> | readonly Task[] | [];

/**
 * Runs `tasks` behind a progress bar, and then returns what `next` does. Failures are shown by
 * name, and any press tries those again.
 *
 * @example
 * run(load({ ship: imageAt('ship.png') }, ({ ship }) => play(ship)));
 */
export function load<T extends Tasks, S = unknown>(
  tasks: T,
  next: (assets: Assets<T>, shared: NoInfer<S>) => Next<NoInfer<S>>,
  options?: LoadOptions<NoInfer<S>>,
): Scene<S>;
/** Straight inside `run(…)`, where only the next scene can say what `shared` is. */
export function load<T extends Tasks, S>(
  tasks: T,
  next: (assets: Assets<T>, shared: NoInfer<S>) => Next<S>,
  options?: LoadOptions<NoInfer<S>>,
): Scene<S>;
export function load<T extends Tasks, S>(
  tasks: T,
  next: (assets: Assets<T>, shared: S) => Next<S>,
  { draw = drawProgress }: LoadOptions<S> = {},
): Scene<S> {
  const byName = tasks as Record<string, Task>;
  const names = Object.keys(tasks);
  for (const name of names) {
    if (typeof byName[name] !== 'function')
      throw new TypeError(`load() needs a function for "${name}", such as () => fetch(url)`);
  }

  /** Starts every task, for one stay on the stack. */
  function begin(host?: Host) {
    const leaving = new AbortController();
    const { signal } = leaving;
    const assets = (Array.isArray(tasks) ? [] : {}) as Record<string, unknown>;
    const failures: LoadStatus['failures'][number][] = [];
    let loaded = 0;
    let finished = false;

    const start = (name: string): void => {
      const attempt = async () => byName[name]?.(signal);
      (host?.track?.(name, attempt, signal) ?? attempt()).then(
        (asset) => {
          assets[name] = asset;
          loaded++;
        },
        (error: unknown) => failures.push({ name, error }),
      );
    };
    names.forEach(start);

    const frame: Scene<S> = (ctx, events, _dt, shared) => {
      if (finished) return leave();
      if (pressed(events)) for (const { name } of failures.splice(0)) start(name);
      finished = loaded === names.length;
      draw(ctx, { progress: finished ? 1 : loaded / names.length, failures }, shared);
      if (finished) return next(assets as Assets<T>, shared) || leave();
    };
    return {
      frame,
      loading: () => !finished && !failures.length,
      exit: () => leaving.abort(SCENE_LEFT),
    };
  }

  let current: ReturnType<typeof begin> | undefined;
  return withLifecycle<S>(
    // A test may call the scene with no runner to enter it.
    (...frame) => (current ??= begin()).frame(...frame),
    ({ host }) => (current = begin(host)),
  );
}

function drawProgress(ctx: CanvasRenderingContext2D, { progress, failures }: LoadStatus): void {
  const { width, height } = sizeOf(ctx);
  const size = Math.max(10, Math.min(width, height) / 25);
  const top = height / (failures.length ? 3 : 2);
  const bar = { x: width / 4, y: top, width: width / 2, height: size / 2 };
  clear(ctx, BACKDROP);
  fillBox(ctx, bar, PANEL, size);
  fillBox(ctx, { ...bar, width: bar.width * progress }, ACCENT, size);
  const heading = failures.length ? 'Loading failed. Press any key or tap to retry' : 'Loading';
  text(ctx, heading, width / 2, top - size, { size, maxWidth: width - size });

  // The lines close up when there are many, so that all of them show.
  const line = Math.min(size, height / 2 / failures.length);
  failures.forEach(({ name, error }, index) => {
    const cause = error instanceof Error ? error.message : String(error);
    text(ctx, `${name}: ${cause}`, width / 2, top + 2 * size + index * line, {
      size: line * 0.75,
      color: '#ff9aa2',
      maxWidth: width - size,
    });
  });
}
