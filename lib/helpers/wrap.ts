import { checkWrappable } from '../check.ts';
import type { Scene } from '../scene.ts';
import { derive } from '../traits.ts';

/**
 * Returns a scene that adds something to `inner`. `frame` runs in its place, and should call
 * `inner` and return what that returns.
 *
 * The wrapper has the name and the hooks of `inner`. While it is on the stack, returning `inner`
 * means the wrapper.
 *
 * @example
 * const withHud = (inner: Scene<Shared>): Scene<Shared> =>
 *   wrap(inner, (ctx, events, dt, shared) => {
 *     const next = inner(ctx, events, dt, shared);
 *     text(ctx, shared.score, 400, 30);
 *     return next;
 *   });
 */
export function wrap<S>(inner: Scene<NoInfer<S>>, frame: Scene<NoInfer<S>>): Scene<S> {
  CHECK: checkWrappable('wrap()', inner);
  CHECK: checkWrappable('wrap()', frame);
  // Redrawing only `inner` would lose what `frame` adds, so a covered wrapper shows its picture.
  return derive(inner, frame, { _redraw: undefined });
}
