import type { Next, Scene } from './scene.ts';
import type { SceneWithTraits, Traits } from './stack/types.ts';

/** Makes a wrapper: `frame` stands for `inner`, with its name and its hooks. */
export function derive<S>(
  inner: SceneWithTraits<S>,
  frame: Scene<S>,
  traits?: Traits<S>,
): SceneWithTraits<S> {
  // A new function, so that one `frame` can serve many wrappers.
  const wrapper: Scene<S> = (ctx, events, dt, shared) => frame(ctx, events, dt, shared);
  return Object.assign(wrapper, inner, { _inner: inner }, traits);
}

/** A wrapper counts as the scene that it wraps. But two wrappers of one scene are two scenes. */
export function isSameScene<S>(one: Next<S>, other: Next<S>): boolean {
  return wraps(one, other) || wraps(other, one);
}

function wraps<S>(outer: SceneWithTraits<S> | void, inner: Next<S>): boolean {
  return !!outer && (outer === inner || wraps(outer._inner, inner));
}

/** `next` without the transitions around it. */
export function withoutTransitions<S>(next: SceneWithTraits<S> | void): SceneWithTraits<S> | void {
  return next && next._animate ? withoutTransitions(next._target) : next;
}

/** Whether `next` is `scene`, or a transition to it. */
export function leadsTo<S>(next: Next<S>, scene: Scene<S>): boolean {
  return isSameScene(withoutTransitions(next), scene);
}
