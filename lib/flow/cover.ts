import { attach, pause, resume } from './lifecycle.ts';
import { borrowPicture, capture, show } from './picture.ts';
import type { Stay, Runner } from './types.ts';

/** Pauses the top scene, and keeps its picture for the scene that is about to cover it. */
export function cover<S>(runner: Runner<S>): void {
  const { host, stack } = runner;
  const stay = stack.at(-1) as Stay<S>;
  const below = stack.at(-2);
  const { redraw } = stay.scene;

  const picture = stay.picture ?? borrowPicture(host, runner.ctx);
  if (!stay.picture) attach(runner, stay, { exit: () => host.spares?.push(picture) });
  stay.picture = picture;
  capture(picture, runner.ctx);

  stay.paint = () => {
    // An overlay that redraws starts from what lies beneath it, or its dim would show twice.
    if (redraw && below) below.paint?.();
    else show(picture, runner.ctx);
    if (redraw) {
      runner.redrawing = stay;
      runner.call(redraw, runner.ctx, [], 0);
      runner.redrawing = undefined;
    }
  };
  stay.uncover = () => {
    stay.uncover = undefined;
    show(picture, runner.ctx);
    resume(runner);
  };
  pause(runner);
}
