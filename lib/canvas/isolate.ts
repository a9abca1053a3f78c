/** Keeps each scene's call from passing context state on to the next. */
export interface Isolator {
  /** Starts a call. Returns what `_end` needs. */
  readonly _begin: () => number;
  /** Takes back whatever the call did to the styles, the transform, the clip and the path. */
  readonly _end: (outerFloor: number) => void;
  /** How many saves are open. */
  readonly _depth: () => number;
}

/**
 * A context does not tell how deep its saves go, so this puts a `save` and a `restore` on it that
 * count. In a call, a restore too many does nothing, and saves left open are closed at its end.
 * Calls may lie inside each other, as when a wrapper calls a nest inside its own `save()`.
 */
export function isolate(ctx: CanvasRenderingContext2D): Isolator {
  // oxlint-disable-next-line typescript/unbound-method -- each is called on its context
  const { save, restore } = ctx;
  let depth = 0;
  /** The depth at which the current call began, which it cannot go below. */
  let floor = 0;

  const rewind = (to: number): void => {
    for (; depth > to; depth--) restore.call(ctx);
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
    rewind(floor - 1);
    ctx.save();
    ctx.save();
    ctx.resetTransform();
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.restore();
  };

  return {
    _begin() {
      const outerFloor = floor;
      ctx.save();
      floor = depth;
      return outerFloor;
    },
    _end(outerFloor) {
      rewind(floor - 1);
      floor = outerFloor;
    },
    _depth: () => depth,
  };
}
