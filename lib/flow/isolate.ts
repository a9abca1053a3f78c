import type { Events, Next, Scene } from '../scene.ts';

type Call<S> = (
  scene: Scene<S>,
  ctx: CanvasRenderingContext2D,
  events: Events,
  dt: number,
) => Next<S>;

/**
 * Gives a way to call scenes so that none can pass context state on to the next call.
 *
 * A context does not tell how deep its saves go. So for the length of a call `save` and `restore`
 * are counted: a restore too many does nothing, and saves left open are closed. Nothing below the
 * starting depth is touched, so this also works inside a wrapper's own `save()`.
 */
export function createIsolator<S>(shared: S): Call<S> {
  let context: CanvasRenderingContext2D;
  let save: () => void;
  let restore: () => void;
  let depth = 0;

  function countedSave(): void {
    depth++;
    save.call(context);
  }

  function countedRestore(): void {
    if (depth) {
      depth--;
      restore.call(context);
    }
  }

  return (scene, ctx, events, dt) => {
    // oxlint-disable-next-line typescript/unbound-method -- both are called on their context
    ({ save, restore } = context = ctx);
    ctx.save();
    ctx.save = countedSave;
    ctx.restore = countedRestore;
    try {
      return scene(ctx, events, dt, shared);
    } finally {
      while (depth) countedRestore();
      ctx.save = save;
      ctx.restore = restore;
      ctx.restore();
      // The current path is no part of the saved state.
      ctx.beginPath();
    }
  };
}
