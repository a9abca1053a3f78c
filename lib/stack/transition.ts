import { capture, drawPicture, show, wholeCanvas, type Picture } from '../canvas/picture.ts';
import { sizeOf } from '../canvas/size.ts';
import { checkPositive, checkSceneOrMove } from '../check.ts';
import { isMessage, isPress } from '../input/edges.ts';
import { blurred } from '../input/queries.ts';
import type { GameContext } from '../link.ts';
import type { Area, Events, GameEvent, Scene } from '../scene.ts';
import { move } from './moves.ts';
import { borrowPicture, returnPicture } from './pictures.ts';
import type { Stack } from './types.ts';

/**
 * Paints a transition's old or new picture over the whole screen. It obeys the transform, alpha and
 * clip.
 */
export type Side = (ctx: CanvasRenderingContext2D) => void;

/**
 * Draws one frame of a transition, on a cleared canvas. `from(ctx)` paints the old picture, and
 * `to(ctx)` the new one. `t` rises from 0 to 1. It may be called twice in a frame, so it should
 * only draw.
 */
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
  CHECK: checkSceneOrMove(`${label}()`, next);
  CHECK: if (seconds !== 0) checkPositive(`${label}()`, { seconds });
  return Object.assign(
    // One transition plays at a time, so a move made during it is a plain one.
    move<S>(label, next, (stack) =>
      seconds && !stack.transition ? play(stack, next, effectFor, seconds) : stack.follow(next),
    ),
    { _animate: (other: Scene<S>) => animate(label, other, effectFor, seconds) },
  );
}

/**
 * The new scene draws on the real context, as it always does. So on each frame the stack puts the
 * scene's own picture there. This calls the scene, takes the picture back, and only then draws the effect.
 */
function play<S>(stack: Stack<S>, next: Scene<S>, effectFor: EffectFor, seconds: number): void {
  const place = stack.place;
  const from = borrowPicture(stack);
  const to = borrowPicture(stack);
  let elapsed = 0;
  let t = 0;
  let visible = false;
  /** What came while no scene ran, for the new scene's first frame. */
  const messages: GameEvent[] = [];

  // To an effect, the part of the canvas that a nest is clipped to is the whole screen.
  const part = (): Area => place.area ?? wholeCanvas(place.ctx);

  const side =
    (picture: Picture): Side =>
    (ctx) => {
      const { width, height } = sizeOf(place.ctx);
      visible ||= picture === to;
      if (picture === from || !closing)
        drawPicture(picture, ctx, part(), width, height, place.ctx.canvas);
    };

  const drawEffect: Scene = (ctx) => {
    const { width, height } = sizeOf(ctx);
    const area = part();
    ctx.setTransform(area.width / width, 0, 0, area.height / height, area.x, area.y);
    ctx.clearRect(0, 0, width, height);
    effect(ctx, side(from), side(to), t);
  };

  function step(events: Events, dt: number): void {
    const ctx = place.ctx;
    const paintEffect = (): unknown =>
      (ctx as GameContext)._call(drawEffect, events, dt, undefined);
    const withoutPresses = events.filter((event) => !isPress(event));
    elapsed += dt;
    // Thirty sixtieths add up to a little less than a half.
    t = elapsed < seconds - 1e-9 ? elapsed / seconds : 1;
    // The frame of a page being hidden is the new scene's only chance to pause.
    visible ||= t === 1 || (!dt && blurred(events));

    // The effect shows that the new scene can be seen by painting `to`.
    if (!visible) {
      // Only a nest can have had something painted beneath it since `to` was put there.
      if (place.scope) capture(to, ctx);
      paintEffect();
      if (visible) show(to, ctx);
    }
    if (visible) {
      stack.runTop([...messages.splice(0), ...withoutPresses], dt);
      capture(to, ctx);
      paintEffect();
    } else {
      // No scene runs, so the gate keeps each release for its scene.
      stack.gate(withoutPresses, step);
      messages.push(...events.filter(isMessage));
    }
    if (t === 1) {
      if (!closing) show(to, ctx);
      returnPicture(stack, from);
      returnPicture(stack, to);
      stack.transition = undefined;
    }
  }

  const opening = !stack.entries.length;
  stack.transition = { step, picture: to };
  capture(from, place.ctx);
  stack.follow(next);
  const closing = !stack.entries.length;
  const effect = effectFor(opening, closing);
  capture(to, place.ctx);
  // A pop has put the covered picture back, but this frame still shows the old scene.
  show(from, place.ctx);
}
