import type { Events, Next, Scene } from '../scene.ts';

export interface IsolatedContext extends CanvasRenderingContext2D {
  /** Calls a scene, and takes back whatever it did to the styles, the transform, the clip and the path. */
  _call: <S>(scene: Scene<S>, events: Events, dt: number, shared: S) => Next<S>;
  /** How many saves are open. In a call it is at least 1. */
  _depth: () => number;
}

/**
 * A context does not tell how deep its saves go, so this puts a `save` and a `restore` on it that
 * count. In a call, a restore too many does nothing, and saves left open are closed at its end.
 * Calls may lie inside each other, as when a wrapper calls a nest inside its own `save()`.
 */
export function isolate(ctx: CanvasRenderingContext2D): void {
  // oxlint-disable-next-line typescript/unbound-method -- each is called on its context
  const { save, restore } = ctx;
  let depth = 0;
  /** The depth at which the current call began, which it cannot go below. */
  let floor = 0;

  const rewind = (): void => {
    for (; depth >= floor && depth; depth--) restore.call(ctx);
    // The current path is no part of the saved state.
    ctx.beginPath();
  };

  ctx.save = () => {
    depth++;
    save.call(ctx);
  };
  ctx.restore = () => {
    if (depth > floor) {
      depth--;
      restore.call(ctx);
    }
  };
  // A real reset would drop the saves of the calls around this one too.
  ctx.reset = () => {
    rewind();
    ctx.save();
    ctx.save();
    ctx.resetTransform();
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.restore();
  };

  (ctx as IsolatedContext)._depth = () => depth;
  (ctx as IsolatedContext)._call = (scene, events, dt, shared) => {
    const outerFloor = floor;
    ctx.save();
    floor = depth;
    try {
      return scene(ctx, events, dt, shared);
    } finally {
      rewind();
      floor = outerFloor;
    }
  };
}
