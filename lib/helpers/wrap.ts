import { derive } from '../flow/traits.ts';
import type { Scene } from '../scene.ts';

/**
 * Makes a higher-order scene. `frame` runs in place of `inner` and calls it. The result keeps the
 * name, the hooks and the identity of `inner`.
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
  // Redrawing only `inner` would lose what `frame` adds, so a covered wrapper shows its picture.
  return derive('wrap()', inner, frame, { redraw: undefined });
}
