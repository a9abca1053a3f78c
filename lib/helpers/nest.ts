import { pause, resume, withLifecycle } from '../flow/lifecycle.ts';
import { leave, quit } from '../flow/moves.ts';
import { advance, createRunner } from '../flow/runner.ts';
import { checkScene, isOnStack, leadsTo } from '../flow/traits.ts';
import type { Host, Runner } from '../flow/types.ts';
import type { Next, Scene } from '../scene.ts';

/**
 * Many scenes as one, with a stack of their own. `quit(next)` inside makes the nest return `next`.
 * After a plain `quit()` it returns what `onQuit` does, or else pops, or quits at the bottom.
 *
 * @example
 * return withHud(nest(level(1), { onQuit: () => title() }));
 */
export function nest<S = unknown>(
  first: Scene<NoInfer<S>>,
  options?: { shared?: undefined; onQuit?: (shared: NoInfer<S>) => Next<NoInfer<S>> },
): Scene<S>;
/** With a `shared` of its own, as for a mini-game. `onQuit` gets that one, and then the outer one. */
export function nest<Inner, S = unknown>(
  first: Scene<Inner>,
  options: { shared: Inner; onQuit?: (shared: Inner, outer: NoInfer<S>) => Next<NoInfer<S>> },
): Scene<S>;
export function nest(
  first: Scene,
  { shared, onQuit }: { shared?: unknown; onQuit?: (shared: never, outer: never) => Next } = {},
): Scene {
  checkScene('nest()', first);
  let current: Runner<unknown> | undefined;
  let ended = false;

  const open = (host: Host, ctx: CanvasRenderingContext2D, outer: unknown): Runner<unknown> => {
    ended = false;
    return (current = createRunner(host, ctx, shared ?? outer));
  };

  const scene: Scene = withLifecycle(
    (ctx, events, dt, outer) => {
      // A test may call the nest with no runner around it.
      if (!current) open({ fail: rethrow }, ctx, outer).follow(first);
      const inner = current as Runner<unknown>;
      inner.ctx = ctx;
      // It is called again if what it returned was a push, or a pop at the bottom.
      if (ended) return leave();
      ended = !advance(inner, events, dt);
      if (!ended || inner.host.stopping) return;
      const next = inner.result || onQuit?.(inner.shared as never, outer as never) || leave();
      if (leadsTo(next, scene)) {
        ended = false;
        inner.follow(first);
      }
      return next;
    },
    (outer, stay) => {
      const inner = (stay.inner = open(outer.host, outer.ctx, outer.shared));
      inner.outer = outer;
      inner.divert = (next) => (isOnStack(outer, next) ? quit(next) : next);
      return {
        enter: () => inner.follow(first),
        exit: () => inner.unwind(0),
        pause: () => pause(inner),
        resume: () => resume(inner),
      };
    },
  );
  return scene;
}

function rethrow(error: unknown): never {
  throw error;
}
