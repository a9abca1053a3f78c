import { checkWrappable } from '../core/check.ts';
import { derive } from '../core/traits.ts';
import type { Scene } from '../scene.ts';

/**
 * Makes a higher-order scene. `frame` runs in place of `inner` and calls it. The result keeps the
 * name and the hooks of `inner`, and returning `inner` means this wrapper while it is on the stack.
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
