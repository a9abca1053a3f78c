import { createPicture } from '../canvas/picture.ts';
import { link } from '../core/context.ts';
import type { Session } from '../core/types.ts';
import type { Player } from '../tape/player.ts';
import { addTool } from '../tape/tools.ts';
import type { Gradients } from '../testing/canvas/cover.ts';
import { createBacklog } from './backlog.ts';
import { createCoverTests } from './covers.ts';
import { deferContext, type DeferredContext } from './deferred-context.ts';
import { before } from './intercept.ts';

/**
 * Replays until `frame` frames have run, or the player is not ready. It leaves the pixels that a
 * plain replay would, but skips the painting that is painted over, which is nearly all of the cost.
 */
export type FastForward = (player: Player, frame: number) => void;

/** Call it before the game's plugins and scenes start, as it has to see all that they do to the context. */
export function addFastForward<S>(session: Session<S>): FastForward {
  const { _ctx: ctx, _signal: signal } = session;
  const contexts: DeferredContext[] = [];
  const backlog = createBacklog(() => contexts.forEach((context) => context.rewind()));
  const gradients: Gradients = new WeakMap();
  const coverTests = createCoverTests(createPicture(ctx), gradients);

  function defer(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
    contexts.push(deferContext(context, backlog, coverTests, gradients));
    return context;
  }

  // The game's own `save` and `restore` would go past the layer, so it is linked again on top of it.
  defer(ctx);
  for (const name of ['save', 'restore']) Reflect.deleteProperty(ctx, name);
  link(ctx, session);
  addTool(session, () => ({ _createPicture: (of) => defer(createPicture(of)) }));
  signal.addEventListener('abort', () => {
    backlog.paint();
    for (const context of contexts) context.remove();
  });

  const isBalanced = (): boolean => contexts.every((context) => context.isBalanced());

  return (player, frame) => {
    // The game may copy the screen to a canvas of its own.
    const undo = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].flatMap(
      ({ prototype }) =>
        ['drawImage', 'createPattern'].map((name) =>
          before(
            prototype,
            name,
            (image) => backlog.surfaces.get(image)?.content && backlog.paint(),
          ),
        ),
    );
    try {
      while (player.recorder.frames() < frame && player.ready()) {
        if (isBalanced()) backlog.open();
        player.step();
        if (!isBalanced()) backlog.paint();
        backlog.close();
      }
    } finally {
      for (const each of undo) each();
      backlog.paint();
    }
  };
}
