import { checkPositive } from '../check.ts';
import { sizeOf } from '../draw.ts';
import { isPress } from '../input/edges.ts';
import { blurred } from '../input/queries.ts';
import type { Scene } from '../scene.ts';
import { borrowPicture, capture, show } from './picture.ts';
import { checkSceneOrMove, checkScene, move } from './traits.ts';
import type { Picture, Runner } from './types.ts';

/** Paints one side of a transition over the whole screen, under the transform, alpha and clip. */
export type Side = (ctx: CanvasRenderingContext2D) => void;

/** Draws one frame of a transition, on a cleared canvas. `t` rises from 0 to 1. */
export type Effect = (ctx: CanvasRenderingContext2D, from: Side, to: Side, t: number) => void;

/** Chooses an effect, knowing whether there is no scene before the move, or none after it. */
type EffectFor = (opening: boolean, closing: boolean) => Effect;

/** Makes a move that performs `next` at once, and then shows it happening for `seconds`. */
export function animate<S>(
  label: string,
  next: Scene<S>,
  effectFor: EffectFor,
  seconds = 0.5,
): Scene<S> {
  checkSceneOrMove(`${label}()`, next);
  if (seconds !== 0) checkPositive(`${label}()`, { seconds });
  return Object.assign(
    // One transition plays at a time, so a move made during it is a plain one.
    move<S>(label, next, (runner) =>
      seconds && !runner.transition ? play(runner, next, effectFor, seconds) : runner.follow(next),
    ),
    {
      refuse: (call: string) => checkScene(call, next),
      animating: (other: Scene<S>) => animate(label, other, effectFor, seconds),
    },
  );
}

/**
 * The new scene draws on the real context, as it always does. So each frame gives it its own
 * picture, calls it, takes the picture back, and only then draws the effect.
 */
function play<S>(runner: Runner<S>, next: Scene<S>, effectFor: EffectFor, seconds: number): void {
  const { host, stack } = runner;
  const from = borrowPicture(host, runner.ctx);
  const to = borrowPicture(host, runner.ctx);
  let elapsed = 0;
  let t = 0;
  let visible = false;

  const side =
    (picture: Picture): Side =>
    (ctx) => {
      const { width, height } = sizeOf(runner.ctx);
      visible ||= picture === to;
      if (picture === from || !closing) ctx.drawImage(picture.canvas, 0, 0, width, height);
    };

  const drawEffect: Scene = (ctx) => {
    const { width, height } = sizeOf(ctx);
    ctx.setTransform(ctx.canvas.width / width, 0, 0, ctx.canvas.height / height, 0, 0);
    ctx.clearRect(0, 0, width, height);
    effect(ctx, side(from), side(to), t);
  };

  runner.transition = (events, dt) => {
    const { ctx } = runner;
    elapsed += dt;
    // Thirty sixtieths add up to a little less than a half.
    t = elapsed < seconds - 1e-9 ? elapsed / seconds : 1;
    // The frame of a page being hidden is the new scene's only chance to pause.
    visible ||= t === 1 || (!dt && blurred(events));

    // The effect shows that the new scene can be seen by painting `to`.
    if (!visible) runner.call(drawEffect, ctx, events, dt);
    if (visible) {
      show(to, ctx);
      runner.step(
        events.filter((event) => !isPress(event)),
        dt,
      );
      capture(to, ctx);
      runner.call(drawEffect, ctx, events, dt);
    }
    if (t === 1) {
      if (!closing) show(to, ctx);
      host.spares?.push(from, to);
      runner.transition = undefined;
    }
  };

  const opening = !stack.length;
  capture(from, runner.ctx);
  // A release may come while no scene runs, so no press so far has an owner any more.
  runner.owners.clear();
  runner.follow(next);
  const closing = !stack.length;
  const effect = effectFor(opening, closing);
  capture(to, runner.ctx);
  // A pop has put the covered picture back, but this frame still shows the old scene.
  show(from, runner.ctx);
}
