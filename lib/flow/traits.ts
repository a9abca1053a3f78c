import type { Scene } from '../scene.ts';
import type { SceneWithTraits, Runner, Traits } from './types.ts';

/** A wrapper counts as the scene that it wraps. */
export function baseOf<S>(scene: SceneWithTraits<S>): Scene<S> {
  return scene.base ?? scene;
}

/** Whether `next` is `scene`, or a transition to it. */
export function leadsTo<S>(next: SceneWithTraits<S> | void, scene: Scene<S>): boolean {
  return !!next && (next.animating ? leadsTo(next.target, scene) : baseOf(next) === baseOf(scene));
}

/** Whether `scene` is on a runner's stack, or on that of a runner around it. */
export function isOnStack<S>(runner: Runner<S> | undefined, scene: Scene<S>): boolean {
  return (
    !!runner &&
    (runner.stack.some((stay) => leadsTo(stay.scene, scene)) || isOnStack(runner.outer, scene))
  );
}

/** Refuses what is not a function, in the words of `call`, such as `push()`. */
export function checkSceneOrMove(call: string, value: unknown): void {
  if (typeof value !== 'function') {
    throw new TypeError(
      value instanceof Promise
        ? 'A scene cannot be async: use load()'
        : `${call} needs a scene, not ${String(value)}`,
    );
  }
}

/** Refuses what cannot start a stack or lie on one: anything but a scene or a transition of one. */
export function checkScene<S>(call: string, scene: SceneWithTraits<S>): void {
  checkSceneOrMove(call, scene);
  scene.refuse?.(call);
}

/** Makes a move: a value of type `Scene` that the runner performs instead of calling. */
export function move<S>(
  label: string,
  target: Traits<S>['target'],
  perform: (runner: Runner<S>) => void,
): SceneWithTraits<S> {
  const called = (): never => {
    throw new TypeError(`${label}() is a move: return it from a scene instead of calling it`);
  };
  const refuse = (call: string): never => {
    throw new TypeError(`${call} needs a scene, not ${label}()`);
  };
  return Object.assign(called, { label, target, perform, refuse });
}

/** Makes `frame` stand for `inner`, with its identity, its name and its hooks. */
export function derive<S>(
  call: string,
  inner: SceneWithTraits<S>,
  frame: Scene<S>,
  traits?: Traits<S>,
): SceneWithTraits<S> {
  checkSceneOrMove(call, inner);
  if (inner.perform) {
    throw new TypeError(`${call} needs a scene, not ${inner.label}(): wrap the scene inside it`);
  }
  // A new function, so that one `frame` can serve many wrappers.
  const wrapper: Scene<S> = (ctx, events, dt, shared) => frame(ctx, events, dt, shared);
  return Object.assign(wrapper, inner, { base: baseOf(inner) }, traits);
}
