import type { Runner } from './types.ts';

/**
 * Gives a way to call scenes so that none can pass context state on to the next call.
 *
 * A context does not tell how deep its saves go. So for the length of a call `save` and `restore`
 * are counted: a restore too many does nothing, and saves left open are closed. Nothing below the
 * starting depth is touched, so this also works inside a wrapper's own `save()`.
 */
export function createIsolator<S>(shared: S): Runner<S>['call'] {
  let context: CanvasRenderingContext2D;
  let save: () => void;
  let restore: () => void;
  let reset: () => void;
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

  function rewind(): void {
    while (depth) countedRestore();
    restore.call(context);
    // The current path is no part of the saved state.
    context.beginPath();
  }

  /** A real reset would drop every save, the runner's too. This one goes back to the call's start. */
  function ownReset(): void {
    rewind();
    save.call(context);
    countedSave();
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    countedRestore();
  }

  return (scene, ctx, events, dt) => {
    // oxlint-disable-next-line typescript/unbound-method -- each is called on its context
    ({ save, restore, reset } = context = ctx);
    ctx.save();
    ctx.save = countedSave;
    ctx.restore = countedRestore;
    ctx.reset = ownReset;
    try {
      return scene(ctx, events, dt, shared);
    } finally {
      rewind();
      ctx.save = save;
      ctx.restore = restore;
      ctx.reset = reset;
    }
  };
}
