import { attach, pause, resume } from './lifecycle.ts';
import { borrowPicture, capture, show } from './picture.ts';
import type { Entry, Runner } from './types.ts';

/** Pauses the top scene, and keeps its picture for the scene that is about to cover it. */
export function cover<S>(runner: Runner<S>): void {
  const { host, stack } = runner;
  const entry = stack.at(-1) as Entry<S>;
  const below = stack.at(-2);
  const { redraw } = entry.scene;

  const picture = entry.picture ?? borrowPicture(host, runner.ctx);
  if (!entry.picture) attach(runner, entry, { exit: () => host.spares?.push(picture) });
  entry.picture = picture;
  capture(picture, runner.ctx);

  entry.paint = () => {
    // An overlay that redraws starts from what lies beneath it, or its dim would show twice.
    if (redraw && below) below.paint?.();
    else show(picture, runner.ctx);
    if (redraw) {
      runner.redrawing = entry;
      runner.call(redraw, runner.ctx, [], 0);
      runner.redrawing = undefined;
    }
  };
  entry.uncover = () => {
    entry.uncover = undefined;
    show(picture, runner.ctx);
    resume(runner);
  };
  pause(runner);
}
