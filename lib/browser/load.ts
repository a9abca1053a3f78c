import { createLoad, type Assets, type LoadOptions, type Tasks } from '../helpers/load.ts';
import type { Next, Scene } from '../scene.ts';
import { describeLoading, drawLoadingScreen } from '../ui/loading-screen.ts';
import { showRoles } from './roles.ts';

/**
 * Runs `tasks` behind a progress bar, and then returns what `next` does. Tasks that fail or
 * take too long are shown by name, and any press tries those again.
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
  { draw = drawLoadingScreen }: LoadOptions<S> = {},
): Scene<S> {
  return createLoad<T, S>(tasks, next, (ctx, status, shared) => {
    showRoles(ctx);
    describeLoading(ctx, status);
    draw(ctx, status, shared);
  });
}
