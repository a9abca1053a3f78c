import type { Scene } from '../scene.ts';
import { derive } from '../traits.ts';
import { callerOf, callFrom } from './called.ts';
import { join, statusOf } from './scene-status.ts';
import { stackOf } from './stack.ts';
import type { Lifecycle, SceneWithTraits, Scope } from './types.ts';

/**
 * Adds to what happens as a scene comes and goes. `begin` is called each time that it enters, which is
 * when it goes on a stack, or just before a running scene first calls it.
 */
export function withLifecycle<S>(
  inner: SceneWithTraits<S>,
  begin: (scope: Scope<S>) => Lifecycle,
): SceneWithTraits<S> {
  const frame: Scene<S> = (ctx, events, dt, shared) => {
    const caller = callerOf<S>(ctx);
    // A scene that has been on a stack comes and goes only with its place there.
    return !caller || statusOf(caller, scene).wasOnStack
      ? inner(ctx, events, dt, shared)
      : callFrom(caller, scene, ctx, events, dt, shared);
  };
  const scene: SceneWithTraits<S> = derive(inner, frame, {
    _stackOf: stackOf,
    _enter(scope) {
      inner._enter?.(scope);
      join(scope as Scope, statusOf(scope, scene), () => begin(scope));
    },
  });
  return scene;
}
