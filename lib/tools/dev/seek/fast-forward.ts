import { capture, createPicture, show, type Picture } from '../../../canvas/picture.ts';
import type { Host } from '../../../host.ts';
import type { Gradients } from '../../fake-canvas/cover.ts';
import type { Player } from '../../tape/player.ts';
import { createCoverTests } from './covers.ts';
import { deferContext } from './deferred-context.ts';
import { before } from './intercept.ts';
import { createPendingDrawing } from './pending-drawing.ts';

/** How long a replay runs before the page gets a turn. */
const SLICE_MILLISECONDS = 25;

export type FastForward = ReturnType<typeof addFastForward>;

/**
 * Replays to the pixels that a plain replay would leave, but skips the painting that is painted over,
 * which is nearly all of the cost. From `hold` until `show`, the screen keeps the picture that it had.
 * Call it before the game's plugins start, as it has to see all that they do to the context.
 */
export function addFastForward({ ctx, life: { signal } }: Host) {
  const pending = createPendingDrawing();
  signal.addEventListener('abort', pending.paint);
  const gradients: Gradients = new WeakMap();
  const coverTests = createCoverTests(createPicture(ctx), gradients);

  function defer(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
    deferContext(context, pending, coverTests, gradients, signal);
    return context;
  }

  defer(ctx);
  /** What the screen showed when the seek began, and what the replay has drawn so far. */
  const held = createPicture(ctx);
  const underway = defer(createPicture(ctx));
  const pictures: Picture[] = [];
  let lent = 0;
  let isWatchingCopies = false;

  /** Puts the held picture back, if the replay has had to paint. Call it before the page gets a turn. */
  function coverUp(): void {
    if (!pending.hasPainted) return;
    pending.paint();
    capture(underway, ctx);
    show(held, ctx);
    pending.collect(() => show(underway, ctx));
    pending.hasPainted = false;
  }

  /** The game may copy the screen to a canvas of its own. */
  function watchCopies(): void {
    isWatchingCopies = true;
    const onCopy = (image: unknown): unknown =>
      pending.surfaces.get(image)?.frames.size && pending.paint();
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
      for (const name of ['drawImage', 'createPattern']) before(prototype, name, onCopy, signal);
  }

  return {
    /** Lends a playthrough a canvas, until the next one starts. */
    createPicture: () => (pictures[lent++] ??= defer(createPicture(ctx))),
    hold: (): void => {
      pending.paint();
      capture(held, ctx);
      pending.hasPainted = false;
      // For good, as each change of a prototype has the browser compile the game's drawing again.
      if (!isWatchingCopies) watchCopies();
    },
    /** Wipes the screen, and has a playthrough `start` on it. */
    startOver(start: () => void): void {
      lent = 0;
      pending.collect(() => {
        ctx.save();
        ctx.resetTransform();
        ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
        ctx.restore();
        start();
      });
    },
    /** Replays until `frame` frames have run, the player is not ready, or the page is due a turn. */
    advance(player: Player, frame: number): void {
      const until = performance.now() + SLICE_MILLISECONDS;
      do pending.collect(player.step);
      while (player.recorder.frames() < frame && player.ready() && performance.now() < until);
    },
    coverUp,
    /** Gives the page a turn. */
    rest(): Promise<void> {
      coverUp();
      // A hidden tab has no animation frames and slow timers, but its messages come at once.
      const { port1, port2 } = new MessageChannel();
      return new Promise((resolve) => {
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      });
    },
    show: pending.paint,
  };
}
